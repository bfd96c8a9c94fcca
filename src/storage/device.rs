//! What storage needs from the browser.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::format::is_ours;

/// The characters that browsers allow an origin, keys included.
pub(crate) const QUOTA: usize = 5 * 1024 * 1024;

/// A write was refused. The key keeps the value that it had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StorageFull;

/// The part of `localStorage` that is needed. Other tabs and other sites write to it too.
pub(crate) trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StorageFull>;
    fn remove(&self, key: &str);
    fn count(&self) -> usize;

    /// In characters as JavaScript counts them, which is what the quota counts.
    fn usage(&self) -> Usage {
        let mut usage = Usage::default();
        for key in self.keys() {
            let share = if is_ours(&key) { &mut usage.ours } else { &mut usage.other_sites };
            *share += self.size(&key);
        }
        usage
    }

    /// The characters that a key and its value take.
    fn size(&self, key: &str) -> usize {
        self.get(key).map_or(0, |value| characters(key) + characters(&value))
    }

    /// The characters that can still be added.
    fn free(&self) -> usize {
        let Usage { ours, other_sites } = self.usage();
        QUOTA.saturating_sub(ours + other_sites)
    }
}

pub(crate) fn characters(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The characters in use on the whole origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Usage {
    pub ours: usize,
    pub other_sites: usize,
}

/// Storage that ends with the tab, for when the browser denies the real thing.
#[derive(Default)]
pub(crate) struct MemoryStorage(RefCell<FxHashMap<String, String>>);

impl Storage for MemoryStorage {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn count(&self) -> usize {
        self.0.borrow().len()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageFull> {
        self.0.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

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
            session: Rc::new(MemoryStorage::default()),
            clock: Rc::new(move || time.replace(time.get() + 1)),
        }
    }
}
