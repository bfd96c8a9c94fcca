//! The bots as the page offers them.
//!
//! `roster` is what a game supplies. The general bots, which play any solvable game, each have a file or folder here.
//! A bot for one game alone is in that game's entry.

mod basic_player;
mod choice;
#[cfg(test)]
mod conformance_tests;
mod exploit;
mod fembot;
mod general;
mod host;
mod ladder;
mod learner;
mod memory;
mod minimax;
mod neural;
mod panel;
mod perfect;
mod player;
mod random;
mod reader;
mod roster;
#[cfg(test)]
mod seed_tests;
pub(crate) mod training;
mod weight_chart;

pub(crate) use exploit::{SEEDS_TO_TRY, way_to_beat};
pub(crate) use fembot::FEMBOT;
pub(crate) use host::{BotRequest, BotResponse, PlayerHost};
pub(crate) use ladder::{Rung, rungs, rungs_matched};
pub(crate) use learner::{
    LEARNER, LearnerExtras, LearnerPlayer, LearnerStudent, PracticeRound, Strength, Tutor, punishment,
    winning_keys,
};
use memory as state;
pub(crate) use memory::{BotMemory, BotState, ExportedLearning};
pub(crate) use minimax::MINIMAX;
pub(crate) use neural::{NEURAL, NeuralStudent};
pub(crate) use panel::{
    Bar, BotPanel, DiagramMoves, Frequency, Growth, GrowthStage, LearningPreset, MoveDiagram, NetworkDiagram,
    Neuron, PanelAction, PanelItem, Practice, PracticePartner, STRENGTH, Secret, life_chart,
};
pub(crate) use perfect::PERFECT;
pub(crate) use player::{Player, Seat, Thought};
pub(crate) use random::RANDOM;
pub(crate) use reader::READER;
pub(crate) use roster::{BotEntry, BotProfile, Face, Opponents, Roster};
pub(crate) use weight_chart::{FeatureWeight, WeightBar, WeightChart};
