//! Records that are stored under a key of their own choosing. Times are milliseconds since 1970.

use serde::{Deserialize, Serialize};

use crate::words::Message;

/// A later record with the same key replaces an earlier. So what two tabs may both add needs a key each.
pub(crate) trait KeyedRecord: Clone {
    fn key(&self) -> String;

    /// How far it has got. An import or a restore never replaces a record with one that is behind it.
    fn progress(&self) -> usize {
        0
    }

    /// Refuses one that this page could not have written.
    fn check(&self) -> Result<(), Message> {
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dated<T> {
    /// Always later than the one before, whatever the clock said.
    pub at: u64,
    pub value: T,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredPreference {
    pub name: String,
    pub choice: serde_json::Value,
}

impl KeyedRecord for StoredPreference {
    fn key(&self) -> String {
        self.name.clone()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SolvedPuzzle {
    /// Its link.
    pub puzzle: String,
    pub at: u64,
    /// The tries that came before the one that solved it.
    #[serde(default)]
    pub slips: u32,
}

/// The failed tries at a puzzle before it was first solved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredPuzzleSlips {
    /// Its link.
    pub puzzle: String,
    pub slips: u32,
    /// For each failed try at a day's puzzle, the right moves before the wrong one. Format 3 has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub right_moves: Vec<u8>,
}

impl KeyedRecord for StoredPuzzleSlips {
    fn key(&self) -> String {
        self.puzzle.clone()
    }

    fn progress(&self) -> usize {
        self.slips as usize
    }
}
