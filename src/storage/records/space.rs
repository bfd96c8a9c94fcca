//! How much room is left, and keeping what is there from being erased.

use crate::storage::format::NoteTopic;
use crate::storage::key_value::{QUOTA, Usage};
use crate::storage::log::Marker;
use crate::storage::store::Store;
use crate::util::Keyword;

/// Storage left free for games and records, however much a training run would like.
const RESERVE: usize = 20_000;

impl Store {
    /// It leaves out the spare copy for Undo, which makes way for anything else.
    pub fn usage(&self) -> Usage {
        let usage = self.log.index.storage().usage();
        Usage { ours: usage.ours.saturating_sub(self.log.index.spare_size()), ..usage }
    }

    /// The characters that a training run may add, allowing for other sites on the origin.
    pub fn free_space(&self) -> usize {
        self.log.free().saturating_sub(RESERVE)
    }

    /// Of the whole origin. It is quick to ask, unlike their size.
    pub fn key_count(&self) -> usize {
        self.log.index.storage().count()
    }

    /// This measures every key.
    pub fn is_nearly_full(&self) -> bool {
        self.log.free() < QUOTA / 10
    }

    pub fn last_export(&self) -> Option<u64> {
        self.log.index.marker(Marker::EXPORTED)
    }

    pub fn note_export(&mut self) {
        let now = self.log.now();
        self.log.index.set_marker(Marker::EXPORTED, &now);
    }

    /// Whether anything has been finished, learned or collected.
    pub fn has_work(&self) -> bool {
        let mut topics = NoteTopic::all().filter(|topic| topic.title().is_some());
        !self.log.bots.is_empty() || topics.any(|topic| !self.log.notes.on(topic).is_empty())
    }

    /// Notes that the browser is being asked not to erase our storage, and says whether it is the first time.
    pub fn note_persistence_asked(&mut self) -> bool {
        let (is_first, now) =
            (self.log.index.marker::<u64>(Marker::PERSISTENCE_ASKED).is_none(), self.log.now());
        if is_first {
            self.log.index.set_marker(Marker::PERSISTENCE_ASKED, &now);
        }
        is_first
    }
}
