//! Storage values.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::key::KeyPrefix;
use super::record::NoteTopic;
use crate::bot::Learning;

/// The person's results against a bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WinRecord {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

/// Something to add to one bot's data. A base is the change that leads to that data from nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Change {
    /// The stamp of the bot's latest reset when this work began. A later reset voids it.
    pub epoch: u64,
    /// The games counted here, so that one finished in two tabs counts once.
    pub games: Vec<u64>,
    /// Whether to forget all earlier learning first. In a reset's mark, that only learning was replaced.
    pub forget: bool,
    pub record: WinRecord,
    pub trained: u32,
    pub frozen: Option<bool>,
    pub learning: Learning,
}

/// A note's topic, stamp, time and checksum. In this order, notes that go together lie together.
pub(crate) type NotePlace = (NoteTopic, u64, u64, u32);

/// Keys that must all go or all stay.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Removal {
    /// The first and last of each run of notes.
    pub notes: Vec<(NotePlace, NotePlace)>,
    /// Each goes only if its value still has this checksum.
    pub keys: Vec<(String, u32)>,
}

/// Why a stored value cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

impl Unreadable {
    pub fn of(prefix: KeyPrefix, value: &str) -> Self {
        #[derive(Deserialize)]
        struct VersionHeader {
            version: u32,
        }
        match serde_json::from_str(value) {
            Ok(VersionHeader { version }) if version > *prefix.versions().end() => Self::Newer,
            Ok(_) | Err(_) => Self::Damaged,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Versioned<T> {
    version: u32,
    data: T,
}

pub(crate) fn encode(prefix: KeyPrefix, data: &impl Serialize) -> String {
    to_json(&Versioned { version: *prefix.versions().end(), data })
}

pub(crate) fn decode<T: DeserializeOwned>(prefix: KeyPrefix, value: &str) -> Option<T> {
    let Versioned { version, data } = serde_json::from_str(value).ok()?;
    prefix.versions().contains(&version).then_some(data)
}

pub(crate) fn to_json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("saved types have only string keys")
}
