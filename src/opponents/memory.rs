//! What a bot keeps between games.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::weight_chart::WeightChart;
use crate::bot::Learning;
use crate::catalogue::{AnyGame, AnyPosition, SolvableGame};
use crate::session::{FinishedGame, Session};
use crate::words::Message;

/// A bot's saved learning under one set of rules, and the journal games that it may read. Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BotState {
    pub learning: Learning,
    /// The games or lessons that it has learned from.
    pub trained: u32,
    /// The latest games in the journal that it recalls, oldest first.
    pub games: Vec<Rc<FinishedGame>>,
}

impl BotState {
    /// How far back a bot looks in the journal.
    pub const MOST_GAMES: usize = 200;
}

impl From<Learning> for BotState {
    fn from(learning: Learning) -> Self {
        Self { learning, ..Self::default() }
    }
}

/// A bot's learning as an export writes it, for people to read and even edit.
#[derive(Default, PartialEq)]
pub(crate) struct ExportedLearning {
    /// One number for each key, in a game whose keys count up from 0.
    pub tally: Option<Vec<i64>>,
    /// Each position in words, and its tally.
    pub tallies: Option<Vec<(String, i64)>>,
    pub play_network: Option<Vec<f32>>,
    pub keep_network: Option<Vec<f32>>,
    /// Each feature’s name, and its weight.
    pub weights: Option<BTreeMap<String, f64>>,
}

/// What a learning bot keeps between games.
pub(crate) trait BotMemory {
    /// What its experience is counted in, as a key for a message to select on: `game` or `lesson`.
    fn unit(&self) -> &'static str;

    /// What it takes from a finished game at the table, if it learns there.
    fn lesson(&self, known: &BotState, finished: &Session) -> Option<Learning>;

    /// Whether its tallies are worth drawing on the board.
    fn rates_positions(&self) -> bool;

    /// Whether it could have learned this under these rules.
    fn can_hold(&self, rules: AnyGame, learning: &Learning) -> bool;

    /// What it has learned, for the list of what is stored.
    fn inventory(&self, learning: &Learning, trained: u32) -> Option<Message>;

    fn export(&self, rules: AnyGame, learning: &Learning) -> ExportedLearning;

    fn import(&self, rules: AnyGame, exported: &ExportedLearning) -> Result<Learning, Message>;

    /// Its weights and what a lesson did to them, if it has few enough to draw.
    fn weights(&self, _known: &Learning, _lesson: &Learning) -> Option<WeightChart> {
        None
    }

    /// The numbers of the squares that one of those weights counts, for either side.
    fn counted_squares(&self, _weight: usize, _: AnyPosition) -> Vec<u8> {
        Vec::new()
    }
}

/// The rules that a memory of tallies or networks is asked about.
pub(super) fn solvable(rules: AnyGame) -> SolvableGame {
    rules.solvable().expect("only a solvable game has the general bots")
}
