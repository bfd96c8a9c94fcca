//! Every key of ours, and what it holds. Each value is read once.

use std::cmp::Reverse;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::ledger::LogEntry;
use super::notes::NoteHandle;
use crate::storage::format::{Change, FormatVersion, KeyKind, LogKey, Unreadable, checksum, decode, encode};
use crate::storage::key_value::{Storage, StorageFull};
use crate::storage::records::{Note, OpenGame};
use crate::storage::scope::Scope;

/// One of the few values that are overwritten, and that it is no loss to be without.
#[derive(Clone, Copy)]
pub(crate) struct Marker(FormatVersion, &'static str);

impl Marker {
    /// The time of the last export.
    pub const EXPORTED: Self = Self(FormatVersion::First, "exported");
    /// A stamp that is ahead of the clock, and the time when it was seen.
    pub const SIGHTING: Self = Self(FormatVersion::Second, "sighting");

    fn key(self) -> String {
        self.0.key(self.1)
    }
}

enum IndexItem {
    Entry(Rc<LogEntry>),
    Page(Rc<NoteHandle>),
    Game(OpenGame),
    Reminder,
    /// A kind of note from a later release, which is none of this one's business.
    Unknown,
    /// It is never changed or removed, except when the person asks.
    Unreadable(Unreadable),
}

/// A key and a value that are ready to write.
pub(crate) struct KeyValue {
    pub key: LogKey,
    pub value: String,
}

impl KeyValue {
    fn new(version: FormatVersion, kind: KeyKind, stamp: u64, subject: String, value: String) -> Self {
        Self { key: LogKey { version, kind, stamp, checksum: checksum(&value), subject }, value }
    }

    /// A base or a change.
    pub fn entry(kind: KeyKind, stamp: u64, scope: Scope, change: &Change) -> Self {
        let version = scope.version();
        let subject = scope.spelling(version).expect("a scope can be spelt in its own era");
        Self::new(version, kind, stamp, subject, encode(version, change))
    }

    /// A mark for each era that can hold any of the scope, newest era first.
    pub fn marks(kind: KeyKind, stamp: u64, scope: Scope) -> Vec<Self> {
        let mark = |version| {
            Some(Self::new(
                version,
                kind,
                stamp,
                scope.spelling(version)?,
                encode(version, &Change::default()),
            ))
        };
        [FormatVersion::Second, FormatVersion::First].into_iter().filter_map(mark).collect()
    }

    pub fn note(stamp: u64, note: &Note) -> Self {
        Self::new(
            FormatVersion::LATEST,
            KeyKind::Note,
            stamp,
            NoteHandle::subject(note),
            encode(FormatVersion::LATEST, note),
        )
    }
}

pub(crate) struct Index {
    storage: Rc<dyn Storage>,
    items: FxHashMap<String, IndexItem>,
    /// How many keys other sites had at the last scan.
    foreign: usize,
    /// The latest that this tab has ever seen.
    pub newest_stamp: u64,
}

impl Index {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self { storage, items: FxHashMap::default(), foreign: 0, newest_stamp: 0 }
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// Reads the keys that are new, and says whether any have come or gone.
    pub fn scan(&mut self) -> bool {
        let mut earlier = std::mem::take(&mut self.items);
        self.items.reserve(earlier.len());
        self.foreign = 0;
        let mut has_news = false;
        for name in self.storage.keys() {
            if let Some(item) = earlier.remove(&name) {
                self.items.insert(name, item);
            } else if FormatVersion::split(&name).is_some() {
                self.admit(name);
                has_news = true;
            } else {
                self.foreign += 1;
            }
        }
        has_news || !earlier.is_empty()
    }

    pub fn has_as_many_keys(&self) -> bool {
        self.storage.count() == Some(self.foreign + self.items.len())
    }

    /// Has the next scan read again whatever can be overwritten.
    pub fn invalidate(&mut self) {
        self.items.retain(|_, item| {
            !matches!(item, IndexItem::Game(_) | IndexItem::Reminder | IndexItem::Unreadable(_))
        });
    }

    fn admit(&mut self, name: String) {
        let key = LogKey::parse(&name);
        self.newest_stamp = self.newest_stamp.max(key.as_ref().map_or(0, |key| key.stamp));
        if let Some(item) = self.read(&name, key) {
            self.items.insert(name, item);
        }
    }

    fn read(&self, name: &str, key: Option<LogKey>) -> Option<IndexItem> {
        let (version, rest) = FormatVersion::split(name)?;
        if version == FormatVersion::LATEST && key.as_ref().is_some_and(|key| key.kind == KeyKind::Note) {
            return Some(
                NoteHandle::at(key?).map_or(IndexItem::Unknown, |page| IndexItem::Page(Rc::new(page))),
            );
        }
        let value = self.storage.get(name)?;
        let is_reminder = name == Marker::EXPORTED.key() && decode::<u64>(version, &value).is_some()
            || name == Marker::SIGHTING.key() && decode::<(u64, u64)>(version, &value).is_some();
        let item = match key.filter(|key| key.kind != KeyKind::Note) {
            Some(key) => LogEntry::read(key, &value).map(|entry| IndexItem::Entry(Rc::new(entry))),
            None if is_reminder => Ok(IndexItem::Reminder),
            None => OpenGame::read(version, rest, &value)
                .map(IndexItem::Game)
                .ok_or_else(|| Unreadable::of(version, &value)),
        };
        Some(item.unwrap_or_else(IndexItem::Unreadable))
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), StorageFull> {
        self.storage.set(name, value).map(|()| self.admit(name.to_owned()))
    }

    pub fn write(&mut self, KeyValue { key, value }: &KeyValue) -> Result<(), StorageFull> {
        self.set(&key.to_string(), value)
    }

    pub fn remove(&mut self, name: &str) {
        self.storage.remove(name);
        self.items.remove(name);
    }

    pub fn reminder<T: DeserializeOwned>(&self, reminder: Marker) -> Option<T> {
        decode(reminder.0, &self.storage.get(&reminder.key())?)
    }

    pub fn remind(&mut self, reminder: Marker, value: &impl Serialize) {
        if !self.is_unreadable(&reminder.key()) {
            let _ = self.set(&reminder.key(), &encode(reminder.0, value));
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

    pub fn pages(&self) -> Vec<Rc<NoteHandle>> {
        let page =
            |item: &IndexItem| if let IndexItem::Page(page) = item { Some(page.clone()) } else { None };
        self.items.values().filter_map(page).filter(|page| !page.is_known_unreadable()).collect()
    }

    /// Brings any damage in them to light.
    pub fn read_notes(&self) {
        for page in self.pages() {
            page.read(self.storage());
        }
    }

    /// The games of every tab under their keys, the latest played first.
    pub fn games(&self) -> Vec<(&str, &OpenGame)> {
        let mut games = Vec::new();
        for (name, item) in &self.items {
            if let IndexItem::Game(open_game) = item {
                games.push((name.as_str(), open_game));
            }
        }
        games.sort_by_key(|&(name, open_game)| (Reverse(open_game.stamp), name));
        games
    }

    /// A note is among these only once something has tried to read it.
    pub fn unreadable(&self) -> impl Iterator<Item = (&str, Unreadable)> {
        self.items.iter().filter_map(|(name, item)| match item {
            IndexItem::Unreadable(fault) => Some((name.as_str(), *fault)),
            IndexItem::Page(page) if page.is_known_unreadable() => {
                Some((name.as_str(), Unreadable::of(FormatVersion::LATEST, &self.storage.get(name)?)))
            }
            IndexItem::Entry(_)
            | IndexItem::Page(_)
            | IndexItem::Game(_)
            | IndexItem::Reminder
            | IndexItem::Unknown => None,
        })
    }
}
