//! The log in localStorage. Saving adds keys that never change, so no tab can overwrite another's work.
//!
//! The `index` reads each key once, the `ledger` sums the bots' entries, and `notes` orders the rest.

mod commit;
mod compact;
mod index;
mod item;
mod ledger;
mod notes;
mod state;

pub(crate) use commit::Replacement;
pub(crate) use index::{Marker, TableGame};
pub(crate) use item::{PendingWrite, StoredItem};
pub(crate) use ledger::latest_games;
pub(crate) use notes::NoteHandle;
pub(crate) use state::Log;
