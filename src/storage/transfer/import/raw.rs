//! The raw download: our keys and values, exactly as they were stored.

use std::rc::Rc;

use super::json;
use super::read::Import;
use crate::storage::device::Device;
use crate::storage::format::is_ours;
use crate::storage::key_value::{MemoryStorage, Storage};
use crate::storage::store::Store;

pub(super) fn is_raw(json: &str) -> bool {
    json.split('"').nth(1).is_some_and(is_ours)
}

/// Opens it in a vault of its own. The download is offered when something is damaged, so that is no
/// reason to refuse the rest.
pub(super) fn read(text: &str) -> Result<Import, String> {
    let items: rustc_hash::FxHashMap<String, String> =
        serde_json::from_str(text).map_err(|error| json::describe(&error))?;
    let local = Rc::new(MemoryStorage::default());
    for (key, value) in &items {
        local.set(key, value).expect("memory has no quota");
    }
    // With the clock at 0 nothing has settled, so nothing is folded.
    let store = Store::on(Device {
        local,
        session: Rc::new(MemoryStorage::default()),
        clock: Rc::new(|| 0),
        random: Rc::new(|| 0),
    });
    let mut backup = store.backup();
    let read = backup.notes.len();
    backup.notes.retain(|note| note.check().is_ok());
    let unreadable = store.faults().count() + read - backup.notes.len();
    if backup.is_empty() && unreadable > 0 {
        return Err("It is a download of raw data, and none of that can be read.".to_owned());
    }
    Ok(Import::Everything { backup, unreadable })
}
