//! Saves by adding entries that never change, so that no tab can overwrite another's work.

use crate::catalogue::GameName;
use std::rc::Rc;

use super::entry::encode;
use super::games::Shelf;
use super::key::{Key, Kind, checksum};
use super::ledger::{Ledger, sum};
use super::undo::{Undo, UndoStack};
use super::{Backup, Change, Deed, Fault, Full, Knowledge, Memories, Part, QUOTA, Scope, Storage};
use crate::game::Keyword;
use crate::play::SavedGame;

/// Writes reach other tabs within milliseconds. After this many, every tab has surely seen one.
const SETTLED_AFTER: u64 = 60_000;

/// Storage left free for games and records, however much a training run would like.
const RESERVE: usize = 20_000;

/// One tab's access to everything saved. Times are milliseconds since 1970.
pub(crate) struct Vault {
    storage: Rc<dyn Storage>,
    tab: u32,
    ledger: Ledger,
    /// What storage holds, plus the unsaved changes.
    memories: Memories,
    /// What storage had no room for. It counts in this tab, and is tried again with each save.
    unsaved: Vec<(Part, Change)>,
    unsaved_games: Vec<(GameName, SavedGame)>,
    undos: UndoStack,
    pub(super) device: Option<super::Device>,
    pub(super) journal: Vec<Rc<crate::play::Played>>,
}

impl Vault {
    pub fn open(storage: Rc<dyn Storage>, tab: u32, now: u64) -> Self {
        let mut vault = Self {
            storage,
            tab,
            ledger: Ledger::default(),
            memories: Memories::default(),
            unsaved: Vec::new(),
            unsaved_games: Vec::new(),
            undos: UndoStack::default(),
            device: None,
            journal: Vec::new(),
        };
        vault.reload();
        vault.tidy(now);
        vault
    }

    /// Catches up with what other tabs have written.
    pub fn reload(&mut self) {
        self.ledger = Ledger::read(&*self.storage, &self.ledger);
        self.memories = self.ledger.memories();
        self.undos.respect(&self.ledger.resets);
        self.unsaved.retain(|(part, change)| change.epoch >= self.ledger.epoch(Scope::Part(*part)));
        for (part, change) in &self.unsaved {
            self.memories.apply(*part, change);
        }
    }

    pub fn memories(&self) -> &Memories {
        &self.memories
    }

    pub fn epoch(&self, part: Part) -> u64 {
        self.ledger.epoch(Scope::Part(part))
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty() || !self.unsaved_games.is_empty()
    }

    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        self.ledger.unreadable.iter().map(|(_, fault)| *fault)
    }

    /// The characters that our data takes.
    pub fn size(&self) -> usize {
        self.ledger.size
    }

    /// The characters that a training run may add, allowing for other sites on the origin.
    pub fn room(&self) -> usize {
        let size =
            |key: &String| key.len() + self.storage.get(key).map_or(0, |value| value.encode_utf16().count());
        QUOTA.saturating_sub(RESERVE + self.storage.keys().iter().map(size).sum::<usize>())
    }

    pub fn shelf(&self) -> Shelf<'_> {
        Shelf { storage: &*self.storage, tab: self.tab }
    }

    pub fn game(&self, game: GameName) -> Option<SavedGame> {
        let unsaved = self.unsaved_games.iter().find(|(name, _)| *name == game);
        unsaved.map(|(_, saved)| saved.clone()).or_else(|| self.shelf().load(game))
    }

    pub fn shelve(&mut self, game: GameName, saved: SavedGame, now: u64) {
        self.unsaved_games.retain(|(name, _)| *name != game);
        if self.shelf().save(game, &saved, now).is_err() {
            self.unsaved_games.push((game, saved));
        }
    }

    pub fn backup(&self) -> Backup {
        let in_progress = |saved: &SavedGame| saved.check().is_ok_and(|(_, in_progress)| in_progress);
        Backup {
            memories: self.memories.clone(),
            games: GameName::all().filter_map(|game| self.game(game)).filter(in_progress).collect(),
        }
    }

    /// Adds a change in one write, so that it happens whole or not at all.
    pub fn add(&mut self, part: Part, change: Change, now: u64) {
        self.unsaved.push((part, change));
        self.reload();
        let mut stamp = self.fresh_stamp(now);
        while let Some((part, change)) = self.unsaved.first()
            && self.write(Kind::Change, stamp, Scope::Part(*part), change).is_ok()
        {
            self.unsaved.remove(0);
            stamp += 1;
        }
        for (game, saved) in std::mem::take(&mut self.unsaved_games) {
            self.shelve(game, saved, now);
        }
        self.reload();
        self.tidy(now);
    }

    /// Adds the result of a training run, and says so, unless the student was reset while it ran.
    pub fn add_run(&mut self, part: Part, change: Change, now: u64) -> bool {
        self.reload();
        if change.epoch != self.epoch(part) {
            return false;
        }
        let before = self.memories.within(Scope::Part(part));
        self.add(part, change, now);
        self.undos.push(self.undo_to(Deed::Run, Scope::Part(part), before));
        true
    }

    /// Puts `backup` in place of everything in the scope, or changes nothing.
    pub fn import(&mut self, scope: Scope, backup: &Backup, now: u64) -> Result<(), Full> {
        self.reload();
        let before = self.memories.within(scope);
        self.commit(scope, &backup.memories, now)?;
        let mut undo = self.undo_to(Deed::Import, scope, before);
        for saved in &backup.games {
            if let Ok((game, _)) = saved.check() {
                undo.games.extend(self.game(game).map(|replaced| (game, replaced)));
                self.shelve(game, saved.clone(), now);
            }
        }
        self.undos.push(undo);
        Ok(())
    }

    /// Forgets a scope, or with `None` only what cannot be read.
    pub fn reset(&mut self, scope: Option<Scope>, now: u64) {
        self.reload();
        let affected = scope.unwrap_or(Scope::All);
        let before = self.memories.within(affected);
        if scope.is_some() {
            self.commit(affected, &Memories::default(), now).expect("a reset makes its own room");
        }
        let mut undo = self.undo_to(Deed::Reset, affected, before);
        for (key, _) in self.ledger.unreadable.iter().filter(|_| affected == Scope::All) {
            undo.unreadable.extend(self.storage.get(key).map(|value| (key.clone(), value)));
            self.storage.remove(key);
        }
        self.undos.push(undo);
        self.reload();
    }

    /// What an undo would take back, if anything.
    pub fn undoable(&self) -> Option<Deed> {
        self.undos.latest()
    }

    /// Takes back the latest deed, but keeps whatever has been played since.
    pub fn undo(&mut self, now: u64) -> Option<(Deed, Result<(), Full>)> {
        self.reload();
        let undo = self.undos.pop()?;
        let (deed, outcome) = (undo.deed, self.restore(&undo, now));
        if outcome.is_err() {
            self.undos.push(undo);
        }
        Some((deed, outcome))
    }

    fn restore(&mut self, undo: &Undo, now: u64) -> Result<(), Full> {
        let mut restored = undo.before.clone();
        for (part, knowledge) in self.memories.within(undo.scope).sorted() {
            restored.apply(part, &knowledge.since(&undo.after.get(part)));
        }
        for (key, value) in &undo.unreadable {
            self.storage.set(key, value)?;
        }
        self.commit(undo.scope, &restored, now)?;
        for (game, saved) in &undo.games {
            self.shelve(*game, saved.clone(), now);
        }
        Ok(())
    }

    fn undo_to(&self, deed: Deed, scope: Scope, before: Memories) -> Undo {
        let after = self.memories.within(scope);
        Undo { deed, scope, before, after, games: Vec::new(), unreadable: Vec::new() }
    }

    /// Many writes take effect together, at the moment when their pending marker is removed.
    fn commit(&mut self, scope: Scope, memories: &Memories, now: u64) -> Result<(), Full> {
        let (stamp, nothing) = (self.fresh_stamp(now), Change::default());
        let mut written = Vec::new();
        let mut write = |kind, scope, change: &Change| {
            self.write(kind, stamp, scope, change).map(|key| written.push(key))
        };
        let outcome = write(Kind::Pending, scope, &nothing)
            .and_then(|()| write(Kind::Reset, scope, &nothing))
            .and_then(|()| {
                let mut parts = memories.sorted().into_iter();
                parts.try_for_each(|(part, knowledge)| {
                    write(Kind::Base, Scope::Part(part), &knowledge.since(&Knowledge::default()))
                })
            });
        match outcome {
            Ok(()) => self.remove(&written[..1]),
            Err(Full) => {
                written.reverse();
                self.remove(&written);
                if memories.is_empty() {
                    // A reset must work when storage is full, so it makes its own room.
                    let stored = self.ledger.live.values().flatten().map(|entry| entry.key);
                    self.remove(&stored.filter(|key| scope.covers(key.scope)).collect::<Vec<_>>());
                    let _ = self.write(Kind::Reset, stamp, scope, &nothing);
                } else if self.ledger.memories().within(scope) != *memories {
                    return Err(Full);
                }
            }
        }
        self.undos.claim(Key { kind: Kind::Reset, stamp, checksum: checksum(&encode(&nothing)), scope });
        self.unsaved.retain(|(part, _)| !scope.covers(Scope::Part(*part)));
        self.reload();
        self.tidy(now);
        Ok(())
    }

    /// Folds settled changes into bases, and removes what is no longer needed.
    ///
    /// Tabs may do this at the same time. All have seen the settled changes, so the base with the
    /// later stamp includes everything in the other.
    fn tidy(&mut self, now: u64) {
        let settled = |key: &Key| key.stamp + SETTLED_AFTER < now;
        let mut unneeded: Vec<Key> = self.ledger.uncommitted.iter().copied().filter(settled).collect();
        unneeded.extend(&self.ledger.obsolete);
        for (&part, entries) in &self.ledger.live {
            let old = &entries[..entries.partition_point(|entry| settled(&entry.key))];
            if let [_, .., last] = old {
                let (knowledge, games) = sum(old);
                let base = Change { games, ..knowledge.since(&Knowledge::default()) };
                if self.write(Kind::Base, last.key.stamp, Scope::Part(part), &base).is_ok() {
                    unneeded.extend(old.iter().map(|entry| entry.key));
                }
            }
        }
        if !unneeded.is_empty() {
            self.remove(&unneeded);
            self.reload();
        }
    }

    fn fresh_stamp(&self, now: u64) -> u64 {
        now.max(self.ledger.newest_stamp + 1)
    }

    fn write(&self, kind: Kind, stamp: u64, scope: Scope, change: &Change) -> Result<Key, Full> {
        let value = encode(change);
        let key = Key { kind, stamp, checksum: checksum(&value), scope };
        self.storage.set(&key.to_string(), &value).map(|()| key)
    }

    fn remove(&self, keys: &[Key]) {
        keys.iter().for_each(|key| self.storage.remove(&key.to_string()));
    }
}
