use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format::{FormatVersion, to_json};
use super::key_value::{Storage, StorageFull};

/// All that the vault needs from the browser.
#[derive(Clone)]
pub(crate) struct Device {
    /// Shared by every tab.
    pub local: Rc<dyn Storage>,
    /// This tab's own. It outlives a reload, and a duplicated tab starts with a copy.
    pub session: Rc<dyn Storage>,
    /// Milliseconds since 1970.
    pub clock: Rc<dyn Fn() -> u64>,
    /// Below 2⁵³, so that JavaScript can hold it exactly.
    pub random: Rc<dyn Fn() -> u64>,
}

/// The session is shared with other sites too, so its keys have our prefix.
impl Device {
    pub(super) fn keep(&self, name: &str, value: &impl Serialize) -> Result<(), StorageFull> {
        self.keep_text(name, &to_json(value))
    }

    pub(super) fn keep_text(&self, name: &str, text: &str) -> Result<(), StorageFull> {
        self.session.set(&FormatVersion::LATEST.key(name), text)
    }

    pub(super) fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(&self.session.get(&FormatVersion::LATEST.key(name))?).ok()
    }

    pub(super) fn length_kept(&self, name: &str) -> usize {
        self.session.get(&FormatVersion::LATEST.key(name)).map_or(0, |text| text.encode_utf16().count())
    }

    pub(super) fn discard(&self, name: &str) {
        self.session.remove(&FormatVersion::LATEST.key(name));
    }
}

#[cfg(test)]
impl Device {
    /// A new tab on this storage, with a clock that ticks once for each look and seeded dice.
    pub fn for_tests(local: Rc<dyn Storage>, seed: u64) -> Self {
        let time = std::cell::Cell::new(1_800_000_000_000);
        let dice = std::cell::RefCell::new(crate::util::Dice::new(seed));
        Self {
            local,
            session: Rc::new(crate::storage::key_value::MemoryStorage::default()),
            clock: Rc::new(move || time.replace(time.get() + 1)),
            random: Rc::new(move || (dice.borrow_mut().roll() * (1_u64 << 53) as f64) as u64),
        }
    }
}
