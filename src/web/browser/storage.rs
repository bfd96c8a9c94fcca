use gloo_storage::{LocalStorage, SessionStorage, Storage as _};

use super::{random_id, window};
use crate::memory::{Full, PREFIX, Storage};

/// Values pass through as text: a damaged one has to reach the vault untouched.
pub struct Local(web_sys::Storage);

/// `None` if the browser denies storage. gloo-storage would throw, so ask the window first.
pub fn open_storage() -> Option<Local> {
    window().local_storage().ok().flatten().map(|_| Local(LocalStorage::raw()))
}

impl Storage for Local {
    fn keys(&self) -> Vec<String> {
        // One snapshot. Going by index can skip a key when another tab writes meanwhile.
        js_sys::Object::keys(&self.0).iter().filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok().flatten()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        self.0.set_item(key, value).map_err(|_| Full)
    }

    fn remove(&self, key: &str) {
        let _ = self.0.remove_item(key);
    }
}

/// A number that this tab keeps across reloads, where the browser allows.
pub fn tab_number() -> u32 {
    let (key, fresh) = (format!("{PREFIX}tab"), random_id() as u32);
    if !matches!(window().session_storage(), Ok(Some(_))) {
        return fresh;
    }
    SessionStorage::get(&key).unwrap_or_else(|_| {
        let _ = SessionStorage::set(&key, fresh);
        fresh
    })
}

/// Asks the browser not to evict our data. It may well say no.
pub fn request_persistence() {
    let manager = window().navigator().storage();
    if !manager.is_undefined()
        && let Ok(answer) = manager.persist()
    {
        wasm_bindgen_futures::spawn_local(async {
            let _ = wasm_bindgen_futures::JsFuture::from(answer).await;
        });
    }
}
