//! What is saved, and how it is kept safe. `docs/saved-data.md` describes the formats.
//!
//! From the bottom up: `format` and `data` are its types; the `log` reads and writes localStorage; `tables`
//! holds unfinished games, and `undo` what can be taken back. The [`Store`] is the one way in to them all.

mod data;
mod device;
mod format;
mod key_value;
mod log;
mod records;
mod store;
mod tables;
#[cfg(test)]
mod tests;
pub(crate) mod transfer;
mod undo;

pub(crate) use data::{AllBotData, BotData, BotKey, Scope};
pub(crate) use device::Device;
pub(crate) use format::{
    Change, KeyedRecord, StoredChallenge, StoredClassContent, StoredClassEntry, StoredLabRules,
    StoredLinkGame, StoredPuzzleSlips, StoredShownTurn, Unreadable, WinRecord, prefixes,
};
pub(crate) use key_value::{MemoryStorage, QUOTA, Storage, StorageFull, Usage};
pub(crate) use records::{Preference, RunLog, RunOrigin, SaveOutcome};
pub(crate) use store::Store;
pub(crate) use undo::{UndoAction, UndoDirection};
