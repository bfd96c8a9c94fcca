//! What storage needs from the browser.

use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format::{KeyPrefix, to_json};
use super::key_value::{Storage, StorageFull};

/// Milliseconds since 1970.
pub(crate) type Clock = Rc<dyn Fn() -> u64>;

#[derive(Clone)]
pub(crate) struct Device {
    /// Shared by every tab.
    pub local: Rc<dyn Storage>,
    /// This tab's own. It outlives a reload, and a duplicated tab starts with a copy.
    pub session: Rc<dyn Storage>,
    pub clock: Clock,
}

#[cfg(test)]
impl Device {
    /// A new tab on this storage, with a clock that starts so many milliseconds late and ticks at each look.
    pub fn for_tests(local: Rc<dyn Storage>, delay: u64) -> Self {
        let time = std::cell::Cell::new(1_800_000_000_000 + delay);
        Self {
            local,
            session: Rc::new(super::key_value::MemoryStorage::default()),
            clock: Rc::new(move || time.replace(time.get() + 1)),
        }
    }
}

/// Named values in this tab's session. Other sites share that too, so the keys have our prefix.
#[derive(Clone)]
pub(crate) struct TabStorage(pub Rc<dyn Storage>);

impl TabStorage {
    pub fn set(&self, name: &str, value: &impl Serialize) -> Result<(), StorageFull> {
        self.set_text(name, &to_json(value))
    }

    /// With no room, the older value goes too, since it would be out of date.
    pub fn set_or_remove(&self, name: &str, value: &impl Serialize) {
        if self.set(name, value).is_err() {
            self.remove(name);
        }
    }

    pub fn set_text(&self, name: &str, text: &str) -> Result<(), StorageFull> {
        self.0.set(&KeyPrefix::Second.key(name), text)
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(&self.0.get(&KeyPrefix::Second.key(name))?).ok()
    }

    pub fn size(&self, name: &str) -> usize {
        self.0.size(&KeyPrefix::Second.key(name))
    }

    pub fn remove(&self, name: &str) {
        self.0.remove(&KeyPrefix::Second.key(name));
    }
}
