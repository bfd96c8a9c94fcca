//! What a run is told, and what it reports.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::curve::CurvePoint;
use super::plan::TrainingPlan;
use crate::bot::{Learning, Tallies};
use crate::catalogue::{AnyGame, AnyMove};
use crate::game::{History, Turn};
use crate::opponents::panel::PanelItem;
use crate::opponents::state::BotState;

/// What ends a run before its length does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Goal {
    WholeLength,
    Unbeatable,
}

/// What a run begins from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunStart {
    pub plan: TrainingPlan,
    pub seed: u64,
    pub student: BotState,
    pub teacher: BotState,
    pub goal: Goal,
    /// The characters of storage that the result may take.
    pub free_space: u32,
}

impl RunStart {
    /// The whole of a run, between bots that know nothing and with no limit on storage.
    pub fn blank(plan: TrainingPlan, seed: u64) -> Self {
        let (student, teacher) = Default::default();
        Self { plan, seed, student, teacher, goal: Goal::WholeLength, free_space: u32::MAX }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Advance {
    Move,
    /// This many games at most. A run stops short to report each point of its curve, and often
    /// enough to show its progress. Asked for several, it may play none while it prepares
    /// lessons or sits an exam.
    Games(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Halt {
    Finished,
    OutOfRoom,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RunReport {
    pub done: u32,
    /// The latest game: an index into the plan's openings, and its turns so far.
    pub opening: usize,
    pub turns: Vec<Turn<AnyMove>>,
    /// The changes to the tallies since the last report, or the networks as they now are.
    pub gained: Learning,
    pub point: Option<CurvePoint>,
    /// What the latest game added to the tallies, once it is over.
    pub lesson: Rc<Tallies>,
    /// Why the student made its last move, after a single step. A faster run leaves no time to read it.
    pub reasons: Vec<PanelItem>,
    /// How many numbers the student's memory has a place for.
    pub capacity: u32,
    /// Whether the student’s seat loses even with perfect play.
    pub hopeless: bool,
    pub halt: Option<Halt>,
}

impl RunReport {
    pub fn history(&self, plan: &TrainingPlan) -> History<AnyGame> {
        let mut history = History::new(plan.rules, plan.opening(self.opening));
        for &turn in &self.turns {
            history.push(turn);
        }
        history
    }
}
