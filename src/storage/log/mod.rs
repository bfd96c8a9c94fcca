//! The append-only log in localStorage: reading it, summing it, replacing many keys at once, and compacting it.

mod commit;
mod compact;
mod index;
mod ledger;
mod notes;

pub(crate) use commit::Replacement;
pub(crate) use index::{Index, KeyValue, Marker};
pub(crate) use ledger::{Ledger, LogEntry, latest_games};
pub(crate) use notes::{NoteHandle, NoteIndex};
