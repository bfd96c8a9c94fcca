//! The bots as the page offers them.
//!
//! Each is a `BotOpponent` in a file or folder of its own, with its face, its panel and, if it
//! learns, its memory.

mod basic_player;
mod checkers;
mod choice;
#[cfg(test)]
mod conformance;
mod exploit;
mod fembot;
mod host;
mod ladder;
mod learned;
mod learner;
mod life;
mod minimax;
mod network_diagram;
mod neural;
mod opponent;
mod panel;
mod perfect;
mod player;
mod profile;
mod random;
mod reader;
mod registry;
#[cfg(test)]
mod seed_tests;
mod state;
mod students;
pub(crate) mod training;
mod weight_chart;

pub(crate) use exploit::{SEEDS_TO_TRY, way_to_beat};
pub(crate) use host::{BotRequest, BotResponse, PlayerHost};
pub(crate) use ladder::{Rung, rungs, rungs_matched};
pub(crate) use learned::{BotMemory, ExportedLearning};
pub(crate) use learner::ExpertPractice;
pub(crate) use network_diagram::{NetworkDiagram, Neuron};
pub(crate) use panel::{
    Bar, BotPanel, Frequency, Growth, LearningPreset, MoveDiagram, PanelAction, PanelItem, Secret,
};
pub(crate) use player::{Seat, Thought};
pub(crate) use profile::Face;
pub(crate) use state::BotState;
pub(crate) use weight_chart::{WeightBar, WeightChart, counted_squares};
