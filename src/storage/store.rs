//! Saves by adding entries that never change, so that no tab can overwrite another's work.
//!
//! This file opens the vault and adds to it. Its other jobs have a file each: `journal`, `shelf`,
//! `runs`, `proposal`, `undo` and `tidy`.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::device::Device;
use super::format::{Change, KeyKind, Unreadable};
use super::key_value::Usage;
use super::log::{Index, KeyValue, Ledger, Marker, NoteHandle, NoteIndex};
use super::records::{AllBotData, BotData, Note, TabGames};
use super::scope::{BotKey, Scope};
use super::transfer::Export;
use super::undo::UndoHistory;

/// Storage left free for games and records, however much a training run would like.
const RESERVE: usize = 20_000;

/// The session's key for a [`TabState`].
const TAB: &str = "tab";

/// Something to save, which counts in this tab even while storage has no room for it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum PendingWrite {
    Change(BotKey, Change),
    /// With the epoch of its topic when it was made.
    Note(Note, u64),
}

impl PendingWrite {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Change(part, _) => Scope::Key(*part),
            Self::Note(note, _) => Scope::Topic(note.topic()),
        }
    }

    pub fn subject(&self) -> Scope {
        match self {
            Self::Change(part, _) => Scope::Key(*part),
            Self::Note(note, _) => note.subject(),
        }
    }

    /// The id of the finished game that it comes from, if any.
    pub fn game(&self) -> Option<u64> {
        match self {
            Self::Change(_, change) => change.games.first().copied(),
            Self::Note(Note::Game(played), _) => Some(played.game.id),
            Self::Note(..) => None,
        }
    }

    pub fn epoch(&mut self) -> &mut u64 {
        match self {
            Self::Change(_, Change { epoch, .. }) | Self::Note(_, epoch) => epoch,
        }
    }
}

/// What a page hands on to itself across a reload. It is in the session only while no page is, so a
/// duplicated tab finds none, and becomes a tab of its own.
#[derive(Serialize, Deserialize)]
pub(super) struct TabState {
    pub number: u64,
    pub unsaved: Vec<PendingWrite>,
}

/// One tab's access to everything saved. Times are milliseconds since 1970.
pub(crate) struct Store {
    pub(super) device: Device,
    pub(super) tab: TabState,
    pub(super) index: Index,
    pub(super) ledger: Ledger,
    /// Like `memories`, it includes what is unsaved.
    pub(super) note_index: NoteIndex,
    memories: AllBotData,
    pub(super) own_games: TabGames,
    pub(super) undo_history: UndoHistory,
}

impl Store {
    pub fn on(device: Device) -> Self {
        let tab =
            device.recall(TAB).unwrap_or_else(|| TabState { number: (device.random)(), unsaved: Vec::new() });
        device.discard(TAB);
        let mut store = Self {
            index: Index::new(device.local.clone()),
            ledger: Ledger::default(),
            note_index: NoteIndex::default(),
            memories: AllBotData::default(),
            own_games: TabGames::recall(&device),
            undo_history: UndoHistory::recall(device.clone(), tab.number),
            tab,
            device,
        };
        store.reload();
        store.compact();
        store.retry();
        store
    }

    /// The page is going away, perhaps to be reloaded.
    pub fn leave(&mut self) {
        self.retry();
        if self.device.keep(TAB, &self.tab).is_err() {
            self.keep(TAB, &TabState { number: self.tab.number, unsaved: Vec::new() });
        }
    }

    /// The page that left has been brought back as it was.
    pub fn come_back(&mut self) {
        self.device.discard(TAB);
        self.reload();
    }

    pub fn now(&self) -> u64 {
        (self.device.clock)()
    }

    pub fn random_id(&self) -> u64 {
        (self.device.random)()
    }

    /// Short enough to copy from a whiteboard.
    pub fn random_seed(&self) -> u64 {
        self.random_id() % 1_000_000_000
    }

    /// Keeps something for this tab, through a reload. With no room, the older value goes too.
    pub fn keep(&self, name: &str, value: &impl Serialize) {
        if self.device.keep(name, value).is_err() {
            self.device.discard(name);
        }
    }

    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.device.recall(name)
    }

    /// Catches up with all that other tabs have written.
    pub fn reload(&mut self) {
        self.index.invalidate();
        self.index.scan();
        self.recompute();
        self.respect_other_tabs();
    }

    /// Catches up with other tabs' entries and notes, before adding to them.
    pub(super) fn catch_up(&mut self) {
        if self.index.scan() {
            self.recompute();
            self.respect_other_tabs();
        }
    }

    /// The same for the end of a game, which must not slow down as keys pile up. Any news that leaves
    /// their number the same can wait for the browser's event: a game still counts once.
    pub(super) fn catch_up_quickly(&mut self) {
        if !self.index.has_as_many_keys() {
            self.catch_up();
        }
    }

    /// Brings the sums and the order of the notes into line with the index and the drafts.
    pub(super) fn recompute(&mut self) {
        // While nothing else holds a table of tallies, it is added to in place.
        self.memories = AllBotData::default();
        self.ledger = Ledger::new(self.index.entries(), std::mem::take(&mut self.ledger));
        self.memories = self.ledger.memories();
        self.tab.unsaved.retain_mut(|draft| {
            let is_counted = matches!(draft, PendingWrite::Change(part, change)
                if self.ledger.accounts.get(part).is_some_and(|account| account.counts_any(change)));
            !is_counted && self.ledger.epoch(draft.scope()) <= *draft.epoch()
        });
        let mut pages = self.index.pages();
        for draft in &self.tab.unsaved {
            match draft {
                PendingWrite::Change(part, change) => self.memories.apply(*part, change),
                PendingWrite::Note(note, _) => pages.push(Rc::new(NoteHandle::unsaved(note.clone()))),
            }
        }
        self.note_index = NoteIndex::new(pages, &self.ledger);
    }

    pub fn memories(&self) -> &AllBotData {
        &self.memories
    }

    pub fn knowledge(&self, part: BotKey) -> BotData {
        self.memories.get(part)
    }

    pub fn faults(&self) -> impl Iterator<Item = Unreadable> {
        self.index.unreadable().map(|(_, fault)| fault)
    }

    pub fn usage(&self) -> Usage {
        self.index.storage().usage()
    }

    /// The characters that a training run may add, allowing for other sites on the origin.
    pub fn free_space(&self) -> usize {
        self.usage().free().saturating_sub(RESERVE)
    }

    /// Everything worth moving to another device.
    pub fn backup(&self) -> Export {
        Export { games: self.games_in_progress(), ..self.contents(Scope::All) }
    }

    /// The memories and the notes in a scope.
    pub fn contents(&self, scope: Scope) -> Export {
        let pages = self.note_index.pages().iter().filter(|page| scope.covers(Scope::Topic(page.topic)));
        let notes = pages.filter_map(|page| page.read(self.index.storage()).cloned()).collect();
        Export { memories: self.memories.within(scope), notes, games: Vec::new() }
    }

    pub fn last_export(&self) -> Option<u64> {
        self.index.reminder(Marker::EXPORTED)
    }

    pub fn note_export(&mut self) {
        self.index.remind(Marker::EXPORTED, &self.now());
    }

    pub fn freeze(&mut self, part: BotKey, frozen: bool) {
        self.catch_up();
        self.draft_change(part, Change { frozen: Some(frozen), ..Change::default() });
        self.save_drafts();
    }

    pub(super) fn draft_change(&mut self, part: BotKey, change: Change) {
        let epoch = self.ledger.epoch(Scope::Key(part));
        self.tab.unsaved.push(PendingWrite::Change(part, Change { epoch, ..change }));
    }

    pub(super) fn draft_note(&mut self, note: Note) {
        let is_replaced = |draft: &PendingWrite| matches!(draft, PendingWrite::Note(older, _) if older.topic() == note.topic() && older.id() == note.id());
        self.tab.unsaved.retain(|draft| !is_replaced(draft));
        let epoch = self.ledger.epoch(Scope::Topic(note.topic()));
        self.tab.unsaved.push(PendingWrite::Note(note, epoch));
    }

    /// Writes each draft whole or not at all. One that does not fit holds back only its own scope.
    pub(super) fn save_drafts(&mut self) {
        let mut held_back = Vec::new();
        for draft in std::mem::take(&mut self.tab.unsaved) {
            if held_back.contains(&draft.scope()) || self.index.write(&self.writing(&draft)).is_err() {
                held_back.push(draft.scope());
                self.tab.unsaved.push(draft);
            }
        }
        self.recompute();
    }

    fn writing(&self, draft: &PendingWrite) -> KeyValue {
        match draft {
            PendingWrite::Change(_, change) => {
                KeyValue::entry(KeyKind::Change, self.fresh_stamp(), draft.scope(), change)
            }
            PendingWrite::Note(note, _) => KeyValue::note(self.fresh_stamp(), note),
        }
    }

    pub(super) fn fresh_stamp(&self) -> u64 {
        self.now().max(self.index.newest_stamp + 1)
    }

    pub fn has_unsaved(&self) -> bool {
        !self.tab.unsaved.is_empty() || self.own_games.has_unsaved()
    }

    /// Tries again to save what storage had no room for.
    pub fn retry(&mut self) {
        if self.has_unsaved() {
            self.catch_up();
            self.sweep();
            self.save_drafts();
            self.shelve_own_games();
        }
    }
}
