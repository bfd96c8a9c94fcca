use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::search::{CheckersSearch, SearchLimit, SearchReport};
use super::weights::CheckersWeights;
use crate::game::checkers::{CheckersBoard, CheckersRecord};

/// How many positions each level may see for a move.
const BUDGETS: [u32; 5] = [1, 150, 2_000, 30_000, 500_000];

/// Its first move is any whose chances are this near to the best, so that its games differ.
const OPENING_SLACK: f64 = 0.02;

/// How hard Minimax thinks, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct CheckersLevel(u8);

impl CheckersLevel {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// From 1 to 5.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The search that Minimax makes at this level.
    pub fn search(self) -> CheckersSearch {
        let limit = SearchLimit::Positions(BUDGETS[usize::from(self.0 - 1)]);
        CheckersSearch { weights: CheckersWeights::trained(), limit }
    }

    /// A report whose one line is the one to play.
    pub(super) fn think(self, record: &CheckersRecord, seed: u64) -> Option<SearchReport> {
        if record.moves().len() >= 2 || record.start() != CheckersBoard::default() {
            return self.search().best_move(record, seed);
        }
        Some(self.search().every_move(record)?.with_one_good_line(OPENING_SLACK, seed))
    }
}

impl TryFrom<u8> for CheckersLevel {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let level = Self::ALL.into_iter().find(|level| level.0 == number);
        level.ok_or_else(|| format!("A level is 1 to 5, not {number}."))
    }
}

impl From<CheckersLevel> for u8 {
    fn from(level: CheckersLevel) -> Self {
        level.0
    }
}

impl CheckersWeights {
    /// Minimax's weights, which the Learner reached by playing itself.
    pub fn trained() -> Self {
        // Written by `cargo run --example checkers_weights`.
        static TRAINED: LazyLock<CheckersWeights> = LazyLock::new(|| {
            serde_json::from_str(include_str!("trained_weights.json")).expect("a test reads this file")
        });
        *TRAINED
    }
}
