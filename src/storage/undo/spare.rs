//! The latest reset, import or overwritten bot, kept in localStorage so that Undo outlasts the tab.

use std::cell::RefCell;

use serde::de::IgnoredAny;

use super::diff::Diff;
use super::history::UndoEntry;
use crate::storage::format::{KeyKind, LogKey};
use crate::storage::log::{Log, StoredItem};

/// It caches the entry, since the value that holds it may run to megabytes.
#[derive(Default)]
pub(crate) struct SpareCopy(RefCell<Option<(LogKey, Option<UndoEntry>)>>);

impl SpareCopy {
    /// Takes the place of any earlier copy. With no room for it, there is none.
    pub fn write(log: &mut Log, entry: &UndoEntry, diff: &Diff) {
        let item = StoredItem::new(KeyKind::Undo, entry.stamp, entry.id.to_string(), &(entry, diff));
        log.index.remove_spare_copies();
        let _ = log.index.set(&item.key, &item.value);
    }

    pub fn remove(log: &mut Log, id: u64) {
        for key in log.committed(KeyKind::Undo).iter().filter(|key| key.subject == id.to_string()) {
            log.index.remove(&key.to_string());
        }
    }

    /// A tab may have died before it could remove a copy that it had used, or had made out of date.
    fn key(log: &Log) -> Option<LogKey> {
        let key = log.committed(KeyKind::Undo).pop()?;
        let reversals = log.committed(KeyKind::Reversed);
        let resets = log.ledger.resets.iter().map(|reset| &reset.key);
        let mut marks = reversals.iter().filter(|mark| mark.subject == key.subject).chain(resets);
        marks.all(|mark| mark.stamp <= key.stamp).then_some(key)
    }

    pub fn entry(&self, log: &Log) -> Option<UndoEntry> {
        let (key, mut cache) = (Self::key(log)?, self.0.borrow_mut());
        if cache.as_ref().is_none_or(|(cached, _)| *cached != key) {
            let entry = log.index.value(&key).map(|(entry, IgnoredAny)| entry);
            *cache = Some((key, entry));
        }
        cache.as_ref()?.1.clone()
    }

    pub fn diff(log: &Log) -> Option<Diff> {
        log.index.value(&Self::key(log)?).map(|(IgnoredAny, diff)| diff)
    }
}
