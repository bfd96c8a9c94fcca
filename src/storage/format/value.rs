//! Storage values.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::key::FormatVersion;
use crate::bot::Learning;
use crate::storage::records::WinRecord;

/// Something to add to one part. A base is the change that leads to it from nothing.
///
/// An older tab drops any field that it does not know, so new data belongs in a [`Note`](super::Note).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Change {
    /// The stamp of the part's latest reset when this work began. A later reset voids it.
    pub epoch: u64,
    /// The games counted here, so that one finished in two tabs counts once.
    pub games: Vec<u64>,
    /// Whether to forget all earlier learning first.
    pub forget: bool,
    pub record: WinRecord,
    pub trained: u32,
    pub frozen: Option<bool>,
    pub learning: Learning,
}

/// Why a stored value cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

impl Unreadable {
    pub fn of(version: FormatVersion, value: &str) -> Self {
        #[derive(Deserialize)]
        struct VersionHeader {
            version: u32,
        }
        match serde_json::from_str(value) {
            Ok(VersionHeader { version: written }) if written > version.number() => Self::Newer,
            Ok(_) | Err(_) => Self::Damaged,
        }
    }
}

fn opening(version: FormatVersion) -> String {
    format!("{{\"version\":{},\"data\":", version.number())
}

pub(crate) fn encode(version: FormatVersion, data: &impl Serialize) -> String {
    format!("{}{}}}", opening(version), to_json(data))
}

pub(crate) fn decode<T: DeserializeOwned>(version: FormatVersion, value: &str) -> Option<T> {
    serde_json::from_str(value.strip_prefix(&opening(version))?.strip_suffix('}')?).ok()
}

pub(crate) fn to_json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("saved types have only string keys")
}
