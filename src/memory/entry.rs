//! Storage values.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Record, VERSION};
use crate::bot::Learning;

/// Something to add to one part. A base is the change that leads to it from nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Change {
    /// The stamp of the part's latest reset when this work began. A later reset voids it.
    pub epoch: u64,
    /// The games counted here, so that one finished in two tabs counts once.
    pub games: Vec<u64>,
    /// Whether to forget all earlier learning first.
    pub forget: bool,
    pub record: Record,
    pub trained: u32,
    pub frozen: Option<bool>,
    pub learning: Learning,
}

/// Why a stored value cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Damaged,
    Newer,
}

impl Fault {
    pub(super) fn of(value: &str) -> Self {
        if version_of(value) > Some(VERSION) { Self::Newer } else { Self::Damaged }
    }
}

/// The version that any JSON object of ours declares, whatever else it holds.
pub(super) fn version_of(json: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    serde_json::from_str::<Header>(json).ok().map(|header| header.version)
}

pub(super) fn encode(data: &impl Serialize) -> String {
    format!("{{\"version\":{VERSION},\"data\":{}}}", to_json(data))
}

pub(super) fn decode<T: DeserializeOwned>(value: &str) -> Option<T> {
    let data = value.strip_prefix(&format!("{{\"version\":{VERSION},\"data\":"))?.strip_suffix('}')?;
    serde_json::from_str(data).ok()
}

pub(super) fn to_json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("saved types have only string keys")
}
