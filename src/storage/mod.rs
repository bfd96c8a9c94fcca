//! What is saved, and how it is kept safe. `docs/saved-data.md` describes the formats.
//!
//! From the bottom up: the `index` reads each key once; the `ledger` sums its entries and the
//! `notebook` orders its notes; and the [`Vault`] is the one way in for the rest of the page.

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
pub(crate) use format::{Change, Fault, Solved, prefixes};
pub(crate) use key_value::{Full, QUOTA, Storage, Usage, Volatile};
pub(crate) use records::{Knowledge, Memories, Origin, Record, RunLog, Saving};
pub(crate) use scope::{Part, Scope};
pub(crate) use store::Vault;
pub(crate) use undo::{Deed, Direction};
