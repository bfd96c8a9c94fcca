use std::rc::Rc;

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};

use super::{now, random_id, window};
use crate::memory::{Device, Full, Storage, Volatile};

/// Values pass through as text: a damaged one has to reach the vault untouched.
pub struct Local(web_sys::Storage);

/// The device, and whether the browser denies it lasting storage. gloo-storage would throw, so the
/// window is asked first.
pub fn open_device() -> (Device, bool) {
    let local = window().local_storage().ok().flatten().map(|_| Local(LocalStorage::raw()));
    let session = window().session_storage().ok().flatten().map(|_| Local(SessionStorage::raw()));
    let is_denied = local.is_none();
    let or_volatile = |storage: Option<Local>| match storage {
        Some(storage) => Rc::new(storage) as Rc<dyn Storage>,
        None => Rc::new(Volatile::default()),
    };
    let (local, session) = (or_volatile(local), or_volatile(session));
    (Device { local, session, clock: Rc::new(now), random: Rc::new(random_id) }, is_denied)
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
