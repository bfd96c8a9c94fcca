//! What is saved, and how it is kept safe. `docs/saved-data.md` says what a person sees of it.
//!
//! From the bottom up: `format` is its types, and the `log` reads and writes localStorage. The `journal`, the
//! `brains` and each `shelf` say what their entries add up to, and the `view` holds them together. The
//! [`Store`] is the one way in.
//!
//! `format/key.rs` has an entry's key, and `format/topic.rs` its kinds. Its value is JSON, with tallies and weights
//! packed as base64, because a long run would outgrow the quota as readable text.

mod brains;
mod changes;
mod device;
mod format;
mod journal;
mod log;
mod older;
mod removed;
mod runs;
mod shelf;
mod store;
mod tab;
#[cfg(test)]
mod tests;
pub(crate) mod transfer;
mod view;

pub(crate) use brains::Brain;
pub(crate) use changes::{Change, Preview};
pub(crate) use device::{Device, MemoryStorage, QUOTA, Storage, StorageFull, Usage};
pub(crate) use format::{
    AnyRecord, BotKey, BrainId, Cause, KeyedRecord, Note, PREFIX, Scope, StoredChallenge, StoredClassContent,
    StoredClassEntry, StoredLabRules, StoredLinkGame, StoredPuzzleSlips, StoredShownTurn, Topic, Unreadable,
    WinRecord, prefixes,
};
pub(crate) use removed::{Contents, DataAction, Refusal, UndoDirection};
pub(crate) use runs::{RunLog, SaveOutcome};
pub(crate) use store::{Preference, Store};
pub(crate) use tab::TableExtras;
