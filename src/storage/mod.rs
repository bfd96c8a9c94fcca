//! What is saved, and how it is kept safe. `docs/saved-data.md` describes the formats.
//!
//! From the bottom up: the `index` reads each key once; the `ledger` sums its entries and the
//! `note_index` orders its notes; and the [`Store`] is the one way in for the rest of the page.

mod device;
mod format;
mod key_value;
mod log;
mod records;
mod scope;
mod store;
#[cfg(test)]
mod tests;
pub(crate) mod transfer;
mod undo;

pub(crate) use device::Device;
pub(crate) use format::StoredLinkGame;
pub(crate) use format::{Change, KeyedRecord, SolvedPuzzle, StoredPuzzleSlips, Unreadable, prefixes};
pub(crate) use format::{StoredClassContent, StoredClassEntry, StoredLabRules};
pub(crate) use key_value::{MemoryStorage, QUOTA, Storage, StorageFull, Usage};
pub(crate) use records::{AllBotData, BotData, Preference, RunLog, RunOrigin, SaveOutcome, WinRecord};
pub(crate) use scope::{BotKey, Scope};
pub(crate) use store::Store;
pub(crate) use undo::{UndoAction, UndoDirection};
