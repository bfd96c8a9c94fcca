//! Every key of ours, and what it holds. Each value is read once.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::ledger::LogEntry;
use super::notes::NoteHandle;
use crate::session::GameRecord;
use crate::storage::format::{KeyKind, KeyPrefix, LogKey, StoredGame, Unreadable, checksum, decode, encode};
use crate::storage::key_value::{Storage, StorageFull, characters};
use crate::util::Keyword;

/// One of the few values that are overwritten, and that it is no loss to be without.
#[derive(Clone, Copy)]
pub(crate) struct Marker(KeyPrefix, &'static str);

impl Marker {
    /// The time of the last export.
    pub const EXPORTED: Self = Self(KeyPrefix::First, "exported");
    /// A stamp that is ahead of the clock, and the time when it was seen.
    pub const SIGHTING: Self = Self(KeyPrefix::Second, "sighting");
    /// When the browser was asked not to erase our storage.
    pub const PERSISTENCE_ASKED: Self = Self(KeyPrefix::Second, "persistence-asked");

    const ALL: [Self; 3] = [Self::EXPORTED, Self::SIGHTING, Self::PERSISTENCE_ASKED];

    fn key(self) -> String {
        self.0.key(self.1)
    }
}

/// The value of `game/GAME/TAB`: what is on one tab's table.
pub(crate) struct TableGame {
    /// Later than that of every game that its writer had seen, whatever the clock said.
    pub stamp: u64,
    pub game: GameRecord,
    pub is_in_progress: bool,
}

impl TableGame {
    fn read(prefix: KeyPrefix, path: &str, value: &str) -> Option<Self> {
        let (word, _) = path.strip_prefix("game/")?.split_once('/')?;
        let (stamp, stored): (u64, StoredGame) = decode(prefix, value)?;
        let game = stored.read().ok().filter(|game| game.name().word() == word && stamp < 1 << 53)?;
        Some(Self { stamp, is_in_progress: game.is_in_progress(), game })
    }
}

enum IndexItem {
    Entry(Rc<LogEntry>),
    Table(TableGame),
    /// A removal, a spare copy for Undo, or the mark of a reversal. Its value is read when it is wanted.
    Bookkeeping(LogKey),
    Marker,
    /// A kind of note from a later release.
    Unknown,
    /// It is never changed or removed, except when the person asks.
    Unreadable(Unreadable),
}

pub(crate) struct Index {
    storage: Rc<dyn Storage>,
    items: FxHashMap<String, IndexItem>,
    /// Apart from the rest, since there may be ten thousand.
    notes: FxHashMap<String, Rc<NoteHandle>>,
    /// How many keys other sites had at the last scan.
    foreign: usize,
    /// The latest that this tab has ever seen.
    pub newest_stamp: u64,
}

impl Index {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self {
            storage,
            items: FxHashMap::default(),
            notes: FxHashMap::default(),
            foreign: 0,
            newest_stamp: 0,
        }
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// Reads the keys that are new, and says whether any have come or gone.
    pub fn scan(&mut self) -> bool {
        let (mut items, mut notes) = (std::mem::take(&mut self.items), std::mem::take(&mut self.notes));
        self.notes.reserve(notes.len());
        self.foreign = 0;
        let mut has_news = false;
        for name in self.storage.keys() {
            if let Some(note) = notes.remove(&name) {
                self.notes.insert(name, note);
            } else if let Some(item) = items.remove(&name) {
                self.items.insert(name, item);
            } else if KeyPrefix::split(&name).is_some() {
                self.admit(name);
                has_news = true;
            } else {
                self.foreign += 1;
            }
        }
        has_news || !items.is_empty() || !notes.is_empty()
    }

    pub fn has_as_many_keys(&self) -> bool {
        self.storage.count() == self.foreign + self.items.len() + self.notes.len()
    }

    /// Drops cached values that another tab may have rewritten.
    pub fn invalidate(&mut self) {
        self.items.retain(|_, item| {
            !matches!(item, IndexItem::Table(_) | IndexItem::Marker | IndexItem::Unreadable(_))
        });
    }

    fn admit(&mut self, name: String) {
        let key = LogKey::parse(&name);
        self.newest_stamp = self.newest_stamp.max(key.as_ref().map_or(0, |key| key.stamp));
        let is_note = |key: &&LogKey| (key.kind, key.prefix) == (KeyKind::Note, KeyPrefix::Second);
        if let Some(note) = key.as_ref().filter(is_note).and_then(NoteHandle::at) {
            self.notes.insert(name, Rc::new(note));
        } else if let Some(item) = self.read(&name, key) {
            self.items.insert(name, item);
        }
    }

    fn read(&self, name: &str, key: Option<LogKey>) -> Option<IndexItem> {
        let (prefix, path) = KeyPrefix::split(name)?;
        let value = || self.storage.get(name);
        let item = match (key.as_ref().map(|key| key.kind), prefix) {
            (Some(KeyKind::Base | KeyKind::Change | KeyKind::Reset | KeyKind::Pending), _) => {
                LogEntry::read(key?, &value()?).map(|entry| IndexItem::Entry(Rc::new(entry)))
            }
            (Some(KeyKind::Note), KeyPrefix::Second) => Ok(IndexItem::Unknown),
            (Some(KeyKind::Removal | KeyKind::Undo | KeyKind::Reversed), KeyPrefix::Second) => {
                Ok(IndexItem::Bookkeeping(key?))
            }
            _ => {
                let value = value()?;
                let is_marker = Marker::ALL.iter().any(|marker| marker.key() == name);
                let item = match is_marker {
                    true => decode(prefix, &value).map(|IgnoredAny| IndexItem::Marker),
                    false => TableGame::read(prefix, path, &value).map(IndexItem::Table),
                };
                item.ok_or_else(|| Unreadable::of(prefix, &value))
            }
        };
        Some(item.unwrap_or_else(IndexItem::Unreadable))
    }

    /// The spare copy for Undo makes way for anything that needs its room.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), StorageFull> {
        if self.storage.set(name, value).is_err() {
            let spare_size = self.spare_size();
            let needed = (characters(name) + characters(value)).saturating_sub(self.storage.size(name));
            if spare_size == 0 || !(1..=spare_size).contains(&needed.saturating_sub(self.storage.free())) {
                return Err(StorageFull);
            }
            self.remove_spare_copies();
            self.storage.set(name, value)?;
        }
        self.admit(name.to_owned());
        Ok(())
    }

    pub fn remove(&mut self, name: &str) {
        self.storage.remove(name);
        self.items.remove(name);
        self.notes.remove(name);
    }

    pub fn spare_size(&self) -> usize {
        self.bookkeeping(KeyKind::Undo).iter().map(|key| self.storage.size(&key.to_string())).sum()
    }

    pub fn remove_spare_copies(&mut self) {
        self.bookkeeping(KeyKind::Undo).iter().for_each(|key| self.remove(&key.to_string()));
    }

    /// `None` if it has gone, or is damaged.
    pub fn value<T: DeserializeOwned>(&self, key: &LogKey) -> Option<T> {
        let value = self.storage.get(&key.to_string()).filter(|value| checksum(value) == key.checksum)?;
        decode(key.prefix, &value)
    }

    pub fn marker<T: DeserializeOwned>(&self, marker: Marker) -> Option<T> {
        decode(marker.0, &self.storage.get(&marker.key())?)
    }

    pub fn set_marker(&mut self, marker: Marker, value: &impl Serialize) {
        if !self.is_unreadable(&marker.key()) {
            let _ = self.set(&marker.key(), &encode(marker.0, value));
        }
    }

    pub fn is_unreadable(&self, name: &str) -> bool {
        matches!(self.items.get(name), Some(IndexItem::Unreadable(_)))
    }

    pub fn entries(&self) -> Vec<Rc<LogEntry>> {
        let entry =
            |item: &IndexItem| if let IndexItem::Entry(entry) = item { Some(entry.clone()) } else { None };
        self.items.values().filter_map(entry).collect()
    }

    /// Every stored note, whether or not it counts.
    pub fn notes(&self) -> impl Iterator<Item = &Rc<NoteHandle>> {
        self.notes.values()
    }

    pub fn note(&self, name: &str) -> Option<&Rc<NoteHandle>> {
        self.notes.get(name)
    }

    /// Oldest first.
    pub fn bookkeeping(&self, kind: KeyKind) -> Vec<LogKey> {
        let key = |item: &IndexItem| match item {
            IndexItem::Bookkeeping(key) if key.kind == kind => Some(key.clone()),
            _ => None,
        };
        let mut keys: Vec<_> = self.items.values().filter_map(key).collect();
        keys.sort_by_key(|key| (key.stamp, key.checksum));
        keys
    }

    /// Every tab's games, under their keys.
    pub fn tables(&self) -> impl Iterator<Item = (&str, &TableGame)> {
        self.items.iter().filter_map(|(name, item)| match item {
            IndexItem::Table(table) => Some((name.as_str(), table)),
            _ => None,
        })
    }

    /// A note is among these only once something has tried to read it.
    pub fn unreadable(&self) -> impl Iterator<Item = (&str, Unreadable)> {
        let items = self.items.iter().filter_map(|(name, item)| match item {
            IndexItem::Unreadable(fault) => Some((name.as_str(), *fault)),
            _ => None,
        });
        let notes = self.notes.iter().filter(|(_, note)| note.is_known_unreadable());
        items.chain(notes.filter_map(|(name, _)| {
            Some((name.as_str(), Unreadable::of(KeyPrefix::Second, &self.storage.get(name)?)))
        }))
    }
}
