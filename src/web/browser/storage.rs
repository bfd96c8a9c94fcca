use std::rc::Rc;

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use js_sys::{Array, JsString, Object, Promise};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::StorageManager;

use super::page::{now, window};
use crate::storage::{Device, MemoryStorage, Storage, StorageFull, Usage, prefixes};

/// Whether the browser allows storage that outlasts the tab.
#[derive(Clone, Copy, PartialEq)]
pub enum StorageAccess {
    Allowed,
    Denied,
}

/// Values pass through as text: a damaged one has to reach the store untouched.
struct BrowserStorage(web_sys::Storage);

/// gloo-storage would throw if storage were denied, so the window is asked first.
pub fn open_device() -> (Device, StorageAccess) {
    let local = window().local_storage().ok().flatten().map(|_| BrowserStorage(LocalStorage::raw()));
    let session = window().session_storage().ok().flatten().map(|_| BrowserStorage(SessionStorage::raw()));
    let lasting = if local.is_some() { StorageAccess::Allowed } else { StorageAccess::Denied };
    let or_volatile = |area: Option<BrowserStorage>| match area {
        Some(area) => Rc::new(area) as Rc<dyn Storage>,
        None => Rc::new(MemoryStorage::default()),
    };
    // A table must not outlive the saved games that it belongs with.
    let session = or_volatile(session.filter(|_| lasting == StorageAccess::Allowed));
    (Device { local: or_volatile(local), session, clock: Rc::new(now) }, lasting)
}

impl Storage for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        // One snapshot. Going by index can skip a key when another tab writes meanwhile.
        Object::keys(&self.0).iter().filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok().flatten()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageFull> {
        self.0.set_item(key, value).map_err(|_| StorageFull)
    }

    fn remove(&self, key: &str) {
        let _ = self.0.remove_item(key);
    }

    fn count(&self) -> usize {
        self.0.length().unwrap_or_default() as usize
    }

    /// Measures the strings where they are, as copying megabytes into the wasm would be slow.
    fn usage(&self) -> Usage {
        let mut usage = Usage::default();
        for entry in Object::entries(&self.0).iter() {
            let [key, value] =
                [0, 1].map(|at| entry.unchecked_ref::<Array>().get(at).unchecked_into::<JsString>());
            let is_ours = prefixes().any(|prefix| key.starts_with(prefix, 0));
            let share = if is_ours { &mut usage.ours } else { &mut usage.other_sites };
            *share += (key.length() + value.length()) as usize;
        }
        usage
    }
}

/// Asks the browser not to evict our data, and says whether it agreed. Firefox asks the person.
pub async fn request_persistence() -> bool {
    ask_manager(StorageManager::persist).await
}

impl StorageAccess {
    /// Whether the browser has agreed to that already.
    pub async fn is_persisted(self) -> bool {
        self == Self::Allowed && ask_manager(StorageManager::persisted).await
    }
}

/// Only a secure page has a storage manager.
async fn ask_manager(question: fn(&StorageManager) -> Result<Promise, JsValue>) -> bool {
    let manager = window().navigator().storage();
    let Some(answer) = (!manager.is_undefined()).then(|| question(&manager).ok()).flatten() else {
        return false;
    };
    wasm_bindgen_futures::JsFuture::from(answer).await.is_ok_and(|granted| granted.is_truthy())
}
