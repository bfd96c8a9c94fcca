use std::collections::BTreeMap;

use super::state::BotState;
use crate::bot::Learning;
use crate::catalogue::{AnyGame, SolvableGame};
use crate::session::Session;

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
    /// What its experience is counted in, such as “game”.
    fn unit(&self) -> &'static str;

    /// What it takes from a finished game at the table, if it learns there.
    fn lesson(&self, known: &BotState, finished: &Session) -> Option<Learning>;

    /// Whether its tallies are worth drawing on the board.
    fn rates_positions(&self) -> bool;

    /// Whether it could have learned this under these rules.
    fn can_hold(&self, rules: AnyGame, learning: &Learning) -> bool;

    /// What it has learned, for the list of what is stored.
    fn inventory(&self, learning: &Learning, trained: u32) -> Option<String>;

    fn export(&self, rules: AnyGame, learning: &Learning) -> ExportedLearning;

    fn import(&self, rules: AnyGame, exported: &ExportedLearning) -> Result<Learning, String>;
}

/// The rules that a memory of tallies or networks is asked about.
pub(super) fn solvable(rules: AnyGame) -> SolvableGame {
    rules.solvable().expect("the registry gives this memory only for a solvable game")
}
