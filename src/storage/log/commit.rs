//! Replaces many keys at once, or none.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::item::{PendingWrite, StoredItem};
use super::state::Log;
use crate::storage::data::{BotKey, Note, Scope};
use crate::storage::format::{Change, KeyKind, LogKey, Removal, checksum};
use crate::storage::key_value::StorageFull;

#[derive(Default)]
pub(crate) struct Replacement {
    /// Work that began in this scope before now is void, even if another tab has yet to save it.
    pub reset: Option<Scope>,
    /// Whether the reset replaces only learning.
    pub keeps_record: bool,
    /// Each takes the place of all that is stored for its bot.
    pub bases: Vec<(BotKey, Change)>,
    pub notes: Vec<Note>,
    /// These may wait for room, if storage is too small for them.
    pub optional: Vec<PendingWrite>,
    /// Values that could not be read, to go back exactly as they were.
    pub unreadable: Vec<StoredItem>,
    /// The keys of notes, of tables' games and of unreadable values.
    pub removed: Vec<String>,
    /// Keys that may go too, if there is no other way to make room.
    pub dispensable: Vec<String>,
    /// The id of the action that this undoes or redoes.
    pub reverses: Option<u64>,
}

fn total_size<'a>(items: impl IntoIterator<Item = &'a StoredItem>) -> usize {
    items.into_iter().map(StoredItem::size).sum()
}

impl Log {
    /// Does all of it or nothing, even if the tab dies, so long as storage can hold the old and the new
    /// side by side. One that adds nothing always succeeds.
    pub fn commit(&mut self, replacement: Replacement) -> Result<(), StorageFull> {
        self.sweep();
        let stamp = self.fresh_stamp();
        let marks = self.marks_for(stamp, &replacement);
        let Replacement { reset, bases, notes, mut optional, unreadable, removed, dispensable, .. } =
            replacement;
        let is_replaced = |bot: &&BotKey| {
            reset.is_some_and(|scope| scope.covers(Scope::Key(**bot)))
                || bases.iter().any(|(key, _)| key == *bot)
        };
        let replaced = self.ledger.sums.keys().filter(is_replaced).flat_map(|&bot| self.ledger.keys(bot));
        let replaced = replaced.collect_vec();

        let base =
            |(bot, base): &(BotKey, Change)| StoredItem::entry(KeyKind::Base, stamp, Scope::Key(*bot), base);
        let notes = notes.iter().map(|note| StoredItem::note(stamp, note));
        let required = bases.iter().map(base).chain(notes).chain(unreadable).collect_vec();
        let item = |write: &PendingWrite| match write {
            PendingWrite::Change(bot, change) => base(&(*bot, change.clone())),
            PendingWrite::Note(..) => write.item(stamp),
        };
        let all = marks.iter().chain(&required).cloned().chain(optional.iter().map(item)).collect_vec();

        let adds_nothing = all.len() == marks.len();
        let has_room = total_size(&all) + Self::pending_mark(stamp).size() <= self.free();
        if has_room && self.write_atomically(stamp, &all).is_ok() {
            optional.clear();
            replaced.iter().for_each(|name| self.index.remove(name));
        } else if has_room && !adds_nothing {
            return Err(StorageFull);
        } else {
            self.write_in_place(&required, &[replaced, removed, dispensable].concat())?;
            // With the old data gone, the marks matter only to other tabs' work that is still under way.
            let _ = self.write_all(&marks.iter().filter(|mark| !is_removal(mark)).collect_vec());
        }
        self.settle();
        self.sweep();
        self.hold(optional);
        self.recompute();
        Ok(())
    }

    fn marks_for(&self, stamp: u64, replacement: &Replacement) -> Vec<StoredItem> {
        let Replacement { reset, keeps_record, removed, reverses, .. } = replacement;
        let resets = reset.iter().flat_map(|&scope| StoredItem::reset_marks(stamp, scope, *keeps_record));
        let removal = (!removed.is_empty())
            .then(|| StoredItem::new(KeyKind::Removal, stamp, String::new(), &self.removal_of(removed)));
        let reversed = reverses.map(|id| StoredItem::new(KeyKind::Reversed, stamp, id.to_string(), &()));
        resets.chain(removal).chain(reversed).collect()
    }

    /// Notes are listed by runs, so that removing thousands takes next to no room.
    fn removal_of(&self, names: &[String]) -> Removal {
        let mut others: FxHashSet<&String> = names.iter().collect();
        let notes = self
            .index
            .notes()
            .map(|note| (note.place(), note.name().is_some_and(|name| others.remove(&name))));
        let notes = notes.sorted_unstable().collect_vec();
        let runs = notes.chunk_by(|(one, goes), (next, next_goes)| (one.0, goes) == (next.0, next_goes));
        let notes = runs.filter(|run| run[0].1).map(|run| (run[0].0, run[run.len() - 1].0)).collect();
        let with_checksum = |name: &String| Some((name.clone(), checksum(&self.index.storage().get(name)?)));
        Removal { notes, keys: others.into_iter().filter_map(with_checksum).collect() }
    }

    /// For when storage cannot hold the old and the new side by side.
    fn write_in_place(&mut self, items: &[StoredItem], displaced: &[String]) -> Result<(), StorageFull> {
        let copy =
            |name: &String| Some(StoredItem { key: name.clone(), value: self.index.storage().get(name)? });
        let copies = displaced.iter().unique().filter_map(copy).collect_vec();
        if total_size(items) > self.free() + total_size(&copies) {
            return Err(StorageFull);
        }
        copies.iter().for_each(|copy| self.index.remove(&copy.key));
        self.write_all(&items.iter().collect_vec()).inspect_err(|_| {
            // Each was there a moment ago, so it fits.
            copies.iter().for_each(|copy| _ = self.index.set(&copy.key, &copy.value));
            self.recompute();
        })
    }
}

fn is_removal(mark: &StoredItem) -> bool {
    LogKey::parse(&mark.key).is_some_and(|key| key.kind == KeyKind::Removal)
}
