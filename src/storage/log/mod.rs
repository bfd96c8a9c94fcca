//! The append-only log in localStorage: reading it, summing it, replacing many keys at once, and compacting it.

mod commit;
mod compact;
mod index;
mod ledger;
mod notes;

pub(crate) use commit::Replacement;
pub(crate) use index::{Index, Reminder, Writing};
pub(crate) use ledger::{Entry, Ledger, latest_games};
pub(crate) use notes::{Notebook, Page};
