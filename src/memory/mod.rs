//! What is saved, and how it is kept safe. `docs/saved-data.md` describes the formats.

mod backup;
mod device;
mod entry;
mod games;
pub(crate) mod import;
mod key;
mod knowledge;
mod ledger;
mod storage;
#[cfg(test)]
mod tests;
mod undo;
mod vault;

pub(crate) use backup::Backup;
pub(crate) use device::Device;
pub(crate) use entry::{Change, Fault};
pub(crate) use key::PREFIX;
pub(crate) use knowledge::{Knowledge, Memories, Part, Record, Scope};
pub(crate) use storage::{Full, QUOTA, Storage, Volatile};
pub(crate) use undo::Deed;
pub(crate) use vault::Vault;

/// The version of both the stored and the exported format.
const VERSION: u32 = 1;
