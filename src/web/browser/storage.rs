use std::rc::Rc;

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::{now, random_id, window};
use crate::memory::{Device, Full, Storage, Volatile};

#[wasm_bindgen]
extern "C" {
    type Items;

    /// Unlike web-sys's, this does not copy the value into the wasm's memory.
    #[wasm_bindgen(method, js_name = getItem)]
    fn peek(this: &Items, key: &str) -> Option<JsString>;
}

/// Whether the browser allows storage that outlasts the tab.
#[derive(Clone, Copy, PartialEq)]
pub enum Lasting {
    Allowed,
    Denied,
}

/// Values pass through as text: a damaged one has to reach the vault untouched.
struct Area(web_sys::Storage);

/// gloo-storage would throw if storage were denied, so the window is asked first.
pub fn open_device() -> (Device, Lasting) {
    let local = window().local_storage().ok().flatten().map(|_| Area(LocalStorage::raw()));
    let session = window().session_storage().ok().flatten().map(|_| Area(SessionStorage::raw()));
    let lasting = if local.is_some() { Lasting::Allowed } else { Lasting::Denied };
    let or_volatile = |area: Option<Area>| match area {
        Some(area) => Rc::new(area) as Rc<dyn Storage>,
        None => Rc::new(Volatile::default()),
    };
    // An Undo that outlived the data which it was made on would undo something else.
    let session = or_volatile(session.filter(|_| lasting == Lasting::Allowed));
    (Device { local: or_volatile(local), session, clock: Rc::new(now), random: Rc::new(random_id) }, lasting)
}

impl Storage for Area {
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

    fn length(&self, key: &str) -> usize {
        self.0.unchecked_ref::<Items>().peek(key).map_or(0, |value| value.length() as usize)
    }
}

/// Asks the browser not to evict our data, and says whether it agreed. Firefox asks the person, so
/// call this only when they have pressed something that says why.
pub async fn request_persistence() -> bool {
    let manager = window().navigator().storage();
    let Some(answer) = (!manager.is_undefined()).then(|| manager.persist().ok()).flatten() else {
        return false;
    };
    wasm_bindgen_futures::JsFuture::from(answer).await.is_ok_and(|granted| granted.is_truthy())
}
