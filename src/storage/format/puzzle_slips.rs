use serde::{Deserialize, Serialize};

use super::keyed::KeyedRecord;

/// The failed tries at a puzzle before it was first solved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredPuzzleSlips {
    /// Its link.
    pub puzzle: String,
    pub slips: u32,
}

impl KeyedRecord for StoredPuzzleSlips {
    fn key(&self) -> String {
        self.puzzle.clone()
    }
}
