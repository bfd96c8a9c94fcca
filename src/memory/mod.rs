//! What is saved, and how it is kept safe. `docs/saved-data.md` describes the formats.
//!
//! From the bottom up: the `index` reads each key once; the `ledger` sums its entries and the
//! `notebook` orders its notes; and the [`Vault`] is the one way in for the rest of the page.

mod backup;
mod commit;
mod deeds;
mod device;
mod entry;
mod format;
pub(crate) mod import;
mod index;
mod journal;
mod key;
mod knowledge;
mod ledger;
mod note;
mod notebook;
mod proposal;
mod runs;
mod scope;
mod shelf;
mod storage;
mod swap;
#[cfg(test)]
mod tests;
mod tidy;
mod undo;
mod vault;
mod wording;

pub(crate) use backup::Backup;
pub(crate) use deeds::Deed;
pub(crate) use device::Device;
pub(crate) use entry::{Change, Fault};
pub(crate) use format::Solved;
use key::is_ours;
pub(crate) use key::prefixes;
pub(crate) use knowledge::{Knowledge, Memories, Record};
pub(crate) use note::{Note, Topic};
pub(crate) use proposal::Proposal;
pub(crate) use runs::{Origin, RunLog, Saving};
pub(crate) use scope::{Part, Scope};
pub(crate) use storage::{Full, QUOTA, Storage, Usage, Volatile};
pub(crate) use undo::Direction;
pub(crate) use vault::Vault;
