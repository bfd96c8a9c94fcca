//! Reading the log, and adding to it.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::index::Index;
use super::item::{PendingWrite, StoredItem};
use super::ledger::Ledger;
use super::notes::{NoteHandle, NoteIndex};
use crate::storage::data::{AllBotData, LATEST_TIME, Note, Scope};
use crate::storage::device::Clock;
use crate::storage::format::{Change, KeyKind, LogKey, NoteTopic, Removal, checksum, is_ours};
use crate::storage::key_value::{Storage, StorageFull};

/// One tab's view of the log.
pub(crate) struct Log {
    clock: Clock,
    pub index: Index,
    pub ledger: Ledger,
    /// Like `bots`, it includes what is unsaved.
    pub notes: NoteIndex,
    pub bots: AllBotData,
    /// What storage has had no room for, oldest first.
    pub unsaved: Vec<PendingWrite>,
}

impl Log {
    pub fn open(storage: Rc<dyn Storage>, clock: Clock, unsaved: Vec<PendingWrite>) -> Self {
        let (ledger, notes, bots) = Default::default();
        let mut log = Self { clock, index: Index::new(storage), ledger, notes, bots, unsaved };
        log.reload();
        log
    }

    pub fn now(&self) -> u64 {
        (self.clock)().min(LATEST_TIME)
    }

    pub fn fresh_stamp(&self) -> u64 {
        self.now().max(self.index.newest_stamp + 1)
    }

    /// Now, or later if that is what it takes to come after every note on these topics.
    pub fn time_after(&self, topics: &[NoteTopic]) -> u64 {
        let latest = topics.iter().filter_map(|&topic| self.notes.on(topic).last());
        latest.map(|note| note.time + 1).fold(self.now(), u64::max)
    }

    /// Catches up with all that other tabs have written.
    pub fn reload(&mut self) {
        self.index.invalidate();
        self.index.scan();
        self.settle();
    }

    /// Catches up with other tabs' entries and notes, and says whether there were any.
    pub fn catch_up(&mut self) -> bool {
        let has_news = self.index.scan();
        if has_news {
            self.settle();
        }
        has_news
    }

    /// Recomputes, and finishes any removal that has been committed.
    pub(super) fn settle(&mut self) {
        self.recompute();
        let marks = self.committed(KeyKind::Removal);
        for mark in &marks {
            self.remove_all(&self.index.value(mark).unwrap_or_default());
            self.index.remove(&mark.to_string());
        }
        if !marks.is_empty() {
            self.recompute();
        }
    }

    fn remove_all(&mut self, Removal { notes, keys }: &Removal) {
        let is_listed = |note: &&Rc<NoteHandle>| {
            let run = notes.get(notes.partition_point(|&(_, last)| last < note.place()));
            run.is_some_and(|&(first, _)| first <= note.place())
        };
        let mut names = self.index.notes().filter(is_listed).filter_map(|note| note.name()).collect_vec();
        let is_unchanged = |(name, sum): &&(String, u32)| {
            self.index.storage().get(name).is_some_and(|value| checksum(&value) == *sum)
        };
        names.extend(keys.iter().filter(is_unchanged).map(|(name, _)| name.clone()));
        names.iter().filter(|name| is_ours(name)).for_each(|name| self.index.remove(name));
    }

    /// The bookkeeping keys of one kind that count, oldest first.
    pub fn committed(&self, kind: KeyKind) -> Vec<LogKey> {
        let mut keys = self.index.bookkeeping(kind);
        keys.retain(|key| !self.ledger.is_pending(key.stamp));
        keys
    }

    /// Brings the sums and the order of the notes into line with the index and what is unsaved.
    pub fn recompute(&mut self) {
        self.sum_bots();
        self.unsaved.retain_mut(|write| {
            let is_counted = matches!(write, PendingWrite::Change(bot, change)
                if self.ledger.sums.get(bot).is_some_and(|sum| sum.counts_any(change)));
            !is_counted && self.ledger.epoch(write.scope()) <= *write.epoch()
        });
        let mut notes = self.index.notes().filter(|note| !note.is_known_unreadable()).cloned().collect_vec();
        for write in &self.unsaved {
            match write {
                PendingWrite::Change(bot, change) => self.bots.apply(*bot, change),
                PendingWrite::Note(note, _) => notes.push(Rc::new(NoteHandle::unsaved(note.clone()))),
            }
        }
        self.notes = NoteIndex::new(notes, &self.ledger);
    }

    fn sum_bots(&mut self) {
        // While nothing else holds a table of tallies, it is added to in place.
        self.bots = AllBotData::default();
        self.ledger = Ledger::new(self.index.entries(), std::mem::take(&mut self.ledger));
        self.bots = self.ledger.bots();
    }

    pub fn read<'a>(&self, note: &'a NoteHandle) -> Option<&'a Note> {
        note.read(self.index.storage())
    }

    pub fn find(&self, topic: NoteTopic, id: &str) -> Option<&Note> {
        self.read(self.notes.find(topic, id)?)
    }

    /// Oldest first.
    pub fn read_all(&self, topic: NoteTopic) -> impl DoubleEndedIterator<Item = &Note> {
        self.notes.on(topic).iter().filter_map(|note| self.read(note))
    }

    /// Reads up to so many of the notes that nothing has read yet, which brings any damage to light.
    pub fn inspect_notes(&self, most: usize) {
        self.index.notes().filter(|note| !note.is_read()).take(most).for_each(|note| _ = self.read(note));
    }

    /// The characters that can still be added, counting the room of the spare copy for Undo.
    pub fn free(&self) -> usize {
        self.index.storage().free() + self.index.spare_size()
    }

    /// Saves all of these, or else keeps them all until there is room.
    pub fn append(&mut self, writes: Vec<PendingWrite>) {
        let is_all_saved = self.unsaved.is_empty();
        let waiting = self.hold(writes);
        let new = self.unsaved.split_off(waiting);
        // A bot's changes must be stored in order.
        let is_behind = |write: &PendingWrite| {
            matches!(write, PendingWrite::Change(..))
                && self.unsaved.iter().any(|other| other.scope() == write.scope())
        };
        let stored = if new.iter().any(is_behind) { Err(StorageFull) } else { self.write_together(&new) };
        match stored {
            // The usual case, which must not slow down as the journal grows.
            Ok(items) if is_all_saved => {
                self.sum_bots();
                items
                    .iter()
                    .filter_map(|item| self.index.note(&item.key))
                    .for_each(|note| self.notes.insert(note.clone()));
                return;
            }
            Ok(_) => {}
            Err(StorageFull) => self.unsaved.extend(new),
        }
        self.recompute();
    }

    /// Puts these among the unsaved, in place of any earlier forms, and says where they begin.
    pub fn hold(&mut self, mut writes: Vec<PendingWrite>) -> usize {
        let id = |write: &PendingWrite| match write {
            PendingWrite::Note(note, _) => Some((note.topic(), note.id())),
            PendingWrite::Change(..) => None,
        };
        let ids: FxHashSet<_> = writes.iter().filter_map(id).collect();
        self.unsaved.retain(|write| id(write).is_none_or(|id| !ids.contains(&id)));
        for write in &mut writes {
            *write.epoch() = self.ledger.epoch(write.scope());
        }
        let waiting = self.unsaved.len();
        self.unsaved.extend(writes);
        waiting
    }

    /// Saves what now fits, each game whole. What does not fit holds back only its own scopes.
    pub fn save_unsaved(&mut self) {
        let (unsaved, mut held_back) = (std::mem::take(&mut self.unsaved), Vec::new());
        for group in unsaved.chunk_by(|one, next| one.game().is_some() && one.game() == next.game()) {
            let scopes = group.iter().map(PendingWrite::scope);
            if scopes.clone().any(|scope| held_back.contains(&scope)) || self.write_together(group).is_err() {
                held_back.extend(scopes.filter(|scope| !held_back.contains(scope)).collect_vec());
                self.unsaved.extend_from_slice(group);
            }
        }
        if self.unsaved.len() < unsaved.len() {
            self.recompute();
        }
    }

    fn write_together(&mut self, writes: &[PendingWrite]) -> Result<Vec<StoredItem>, StorageFull> {
        let stamp = self.fresh_stamp();
        let items = writes.iter().map(|write| write.item(stamp)).collect_vec();
        self.write_atomically(stamp, &items).map(|()| items)
    }

    pub(super) fn pending_mark(stamp: u64) -> StoredItem {
        StoredItem::entry(KeyKind::Pending, stamp, Scope::All, &Change::default())
    }

    /// Items with this stamp take effect together, as the pending mark goes.
    pub(super) fn write_atomically(&mut self, stamp: u64, items: &[StoredItem]) -> Result<(), StorageFull> {
        let mark = (items.len() > 1).then(|| Self::pending_mark(stamp));
        self.write_all(&mark.iter().chain(items).collect_vec())?;
        mark.iter().for_each(|mark| self.index.remove(&mark.key));
        Ok(())
    }

    /// Writes these in order, or else removes them again in the opposite order.
    pub(super) fn write_all(&mut self, items: &[&StoredItem]) -> Result<(), StorageFull> {
        let Some(refused) = items.iter().position(|item| self.index.set(&item.key, &item.value).is_err())
        else {
            return Ok(());
        };
        items[..refused].iter().rev().for_each(|item| self.index.remove(&item.key));
        Err(StorageFull)
    }
}
