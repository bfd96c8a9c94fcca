//! The raw download: our keys and values, exactly as they were stored.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::storage::device::Device;
use crate::storage::format::is_ours;
use crate::storage::key_value::{MemoryStorage, Storage};
use crate::storage::store::Store;
use crate::storage::transfer::error::ImportError;
use crate::storage::transfer::export::Export;

pub(super) fn is_raw(json: &str) -> bool {
    json.split('"').nth(1).is_some_and(is_ours)
}

/// What it holds, and how many pieces cannot be read. The download is offered when something is damaged,
/// so that is no reason to refuse the rest.
pub(super) fn read(json: &str) -> Result<(Export, usize), ImportError> {
    let local = Rc::new(MemoryStorage::default());
    for (key, value) in serde_json::from_str::<FxHashMap<String, String>>(json)? {
        local.set(&key, &value).expect("memory has no quota");
    }
    // With the clock at 0 nothing has settled, so nothing is folded.
    let store = Store::on(Device { local, session: Rc::new(MemoryStorage::default()), clock: Rc::new(|| 0) });
    let mut export = store.export();
    let unreadable =
        export.notes.extract_if(.., |note| note.check().is_err()).count() + store.faults().count();
    if export == Export::default() && unreadable > 0 {
        return Err(ImportError::NothingReadable);
    }
    Ok((export, unreadable))
}
