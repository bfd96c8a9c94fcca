//! Keeps storage small. None of this changes what it adds up to, so it waits for an idle moment.

use super::index::Marker;
use super::item::StoredItem;
use super::ledger::{BotSum, latest_games};
use super::state::Log;
use crate::storage::format::{KeyKind, LogKey};

/// Writes reach other tabs within milliseconds. After this many, every tab has surely seen one.
const SETTLED_AFTER: u64 = 60_000;

/// A big base is rewritten only for changes that come to one part in this many of it, or are this many.
const WORTH_FOLDING: usize = 32;

/// How many reversals stay marked, in case another tab still has one of them on offer.
const REVERSALS_REMEMBERED: usize = 20;

impl Log {
    /// Folds settled changes into bases.
    ///
    /// Tabs may do this at the same time. All have seen the settled changes, so the base with the
    /// later stamp includes everything in the other.
    pub fn compact(&mut self) {
        let settled = self.latest_settled_stamp();
        let marks = [KeyKind::Removal, KeyKind::Reversed].map(|kind| self.index.bookkeeping(kind)).concat();
        let marks = marks.iter().filter(|mark| self.ledger.is_pending(mark.stamp));
        let uncommitted = self.ledger.uncommitted.iter().chain(&self.notes.uncommitted).chain(marks);
        let abandoned = uncommitted.chain(&self.ledger.pending).filter(|key| key.stamp <= settled);
        abandoned.for_each(|key| self.index.remove(&key.to_string()));
        self.sweep();

        let mut free = None;
        for sum in self.ledger.sums.values() {
            let old = &sum.entries[..sum.entries.partition_point(|entry| entry.key.stamp <= settled)];
            let [first, changes @ .., last] = old else { continue };
            let added = last.size + changes.iter().map(|entry| entry.size).sum::<usize>();
            let is_worthwhile = added * WORTH_FOLDING >= first.size || old.len() >= WORTH_FOLDING;
            // The base has to fit beside what it replaces, and is about as big as the biggest of that.
            let least = old.iter().map(|entry| entry.size).max().unwrap_or(0);
            if is_worthwhile && least < *free.get_or_insert_with(|| self.index.storage().free()) {
                let BotSum { data, games, .. } = BotSum::default().brought_up_to(old);
                let base = data.as_base(latest_games(&games));
                let base = StoredItem::entry(KeyKind::Base, last.key.stamp, last.scope, &base);
                if self.index.set(&base.key, &base.value).is_ok() {
                    old.iter().for_each(|entry| self.index.remove(&entry.key.to_string()));
                }
            }
        }
        self.recompute();
    }

    /// Removes what has been replaced.
    pub fn sweep(&mut self) {
        let obsolete = std::mem::take(&mut self.notes.obsolete);
        let notes = obsolete.iter().filter(|note| self.read(note).is_some());
        let reversals = self.committed(KeyKind::Reversed);
        let keys = (self.ledger.obsolete.iter())
            .chain(notes.filter_map(|note| note.key.as_ref()))
            .chain(reversals.iter().rev().skip(REVERSALS_REMEMBERED));
        let names: Vec<String> = keys.map(LogKey::to_string).collect();
        names.iter().for_each(|name| self.index.remove(name));
    }

    /// After a clock has been put back, stamps run ahead of it and cannot tell their own age. So the
    /// newest is noted with the time, and a minute after that it has settled, with all before it.
    fn latest_settled_stamp(&mut self) -> u64 {
        let (now, newest) = (self.now(), self.index.newest_stamp);
        let by_clock = now.saturating_sub(SETTLED_AFTER + 1);
        let by_sighting = match self.index.marker::<(u64, u64)>(Marker::SIGHTING) {
            Some((_, seen)) if (by_clock + 1..=now).contains(&seen) => return by_clock,
            Some((stamp, seen)) if seen <= by_clock => stamp,
            Some(_) | None => 0,
        };
        if newest > now + SETTLED_AFTER && newest != by_sighting {
            self.index.set_marker(Marker::SIGHTING, &(newest, now));
        }
        by_clock.max(by_sighting)
    }
}
