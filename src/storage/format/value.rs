//! Storage values.

use std::cmp::Ordering;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::key::Unreadable;
use super::note::Note;
use super::removal::Removal;
use crate::bot::Learning;

/// Of storage, and of exports.
pub(crate) const VERSION: u32 = 4;

/// What an entry holds. Its topic says which parts it has, and only a game with its lesson has two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Value {
    pub version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<Note>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<StoredLesson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total: Option<Total>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub removal: Option<Rc<Removal>>,
}

impl Value {
    pub const EMPTY: Self = Self { version: VERSION, note: None, lesson: None, total: None, removal: None };

    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|value: &Self| value.version == VERSION)
    }
}

/// Something to add to a brain. A snapshot is the lesson that leads to a brain from nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredLesson {
    pub trained: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frozen: Option<bool>,
    pub learning: Learning,
    /// In a snapshot, the earlier runs that it leaves out because they had been undone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub without: Vec<String>,
}

/// The person's results against a bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WinRecord {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

impl WinRecord {
    /// Each result is a margin against 0.
    pub fn of(results: impl IntoIterator<Item = Ordering>) -> Self {
        let mut record = Self::default();
        for result in results {
            match result {
                Ordering::Greater => record.won += 1,
                Ordering::Less => record.lost += 1,
                Ordering::Equal => record.drawn += 1,
            }
        }
        record
    }

    /// Combines the wins with the wins, and so on.
    pub fn combine(self, other: Self, with: fn(u32, u32) -> u32) -> Self {
        Self {
            won: with(self.won, other.won),
            lost: with(self.lost, other.lost),
            drawn: with(self.drawn, other.drawn),
        }
    }

    pub fn games(self) -> u32 {
        self.won.saturating_add(self.lost).saturating_add(self.drawn)
    }
}

/// The record against a bot up to the entry's time, for games that the journal may not have. The larger of
/// this and the journal's own count holds, so no game counts twice however often it is imported.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Total {
    pub record: WinRecord,
    pub levels_beaten: Vec<u8>,
}

impl Total {
    pub fn includes(&self, other: &Self) -> bool {
        self.record.combine(other.record, u32::max) == self.record
            && other.levels_beaten.iter().all(|level| self.levels_beaten.contains(level))
    }
}

impl Unreadable {
    pub fn of(text: &str) -> Self {
        #[derive(Deserialize)]
        struct VersionHeader {
            version: u32,
        }
        match serde_json::from_str(text) {
            Ok(VersionHeader { version }) if version > VERSION => Self::Newer,
            Ok(_) | Err(_) => Self::Damaged,
        }
    }
}

pub(crate) fn to_json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("saved types have only string keys")
}
