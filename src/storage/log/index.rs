//! Every key of ours, and what it holds. Each value is read once.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::ledger::Entry;
use super::notes::Page;
use crate::storage::format::{Change, Era, Fault, Key, Kind, checksum, decode, encode};
use crate::storage::key_value::{Full, Storage};
use crate::storage::records::{Note, Shelved};
use crate::storage::scope::Scope;
use crate::util::sorted_by_key;

/// One of the few values that are overwritten, and that it is no loss to be without.
#[derive(Clone, Copy)]
pub(crate) struct Reminder(Era, &'static str);

impl Reminder {
    /// The time of the last export.
    pub const EXPORTED: Self = Self(Era::First, "exported");
    /// A stamp that is ahead of the clock, and the time when it was seen.
    pub const SIGHTING: Self = Self(Era::Second, "sighting");

    fn key(self) -> String {
        self.0.key(self.1)
    }
}

enum Item {
    Entry(Rc<Entry>),
    Page(Rc<Page>),
    Game(Shelved),
    Reminder,
    /// A kind of note from a later release, which is none of this one's business.
    Unknown,
    /// It is never changed or removed, except when the person asks.
    Unreadable(Fault),
}

/// A key and a value that are ready to write.
pub(crate) struct Writing {
    pub key: Key,
    pub value: String,
}

impl Writing {
    fn new(era: Era, kind: Kind, stamp: u64, subject: String, value: String) -> Self {
        Self { key: Key { era, kind, stamp, checksum: checksum(&value), subject }, value }
    }

    /// A base or a change.
    pub fn entry(kind: Kind, stamp: u64, scope: Scope, change: &Change) -> Self {
        let era = scope.era();
        let subject = scope.spelling(era).expect("a scope can be spelt in its own era");
        Self::new(era, kind, stamp, subject, encode(era, change))
    }

    /// A mark for each era that can hold any of the scope, newest era first.
    pub fn marks(kind: Kind, stamp: u64, scope: Scope) -> Vec<Self> {
        let mark =
            |era| Some(Self::new(era, kind, stamp, scope.spelling(era)?, encode(era, &Change::default())));
        [Era::Second, Era::First].into_iter().filter_map(mark).collect()
    }

    pub fn note(stamp: u64, note: &Note) -> Self {
        Self::new(Era::LATEST, Kind::Note, stamp, Page::subject(note), encode(Era::LATEST, note))
    }
}

pub(crate) struct Index {
    storage: Rc<dyn Storage>,
    items: FxHashMap<String, Item>,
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
            } else if Era::split(&name).is_some() {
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
    pub fn doubt(&mut self) {
        self.items.retain(|_, item| !matches!(item, Item::Game(_) | Item::Reminder | Item::Unreadable(_)));
    }

    fn admit(&mut self, name: String) {
        let key = Key::parse(&name);
        self.newest_stamp = self.newest_stamp.max(key.as_ref().map_or(0, |key| key.stamp));
        if let Some(item) = self.read(&name, key) {
            self.items.insert(name, item);
        }
    }

    fn read(&self, name: &str, key: Option<Key>) -> Option<Item> {
        let (era, rest) = Era::split(name)?;
        if era == Era::LATEST && key.as_ref().is_some_and(|key| key.kind == Kind::Note) {
            return Some(Page::at(key?).map_or(Item::Unknown, |page| Item::Page(Rc::new(page))));
        }
        let value = self.storage.get(name)?;
        let is_reminder = name == Reminder::EXPORTED.key() && decode::<u64>(era, &value).is_some()
            || name == Reminder::SIGHTING.key() && decode::<(u64, u64)>(era, &value).is_some();
        let item = match key.filter(|key| key.kind != Kind::Note) {
            Some(key) => Entry::read(key, &value).map(|entry| Item::Entry(Rc::new(entry))),
            None if is_reminder => Ok(Item::Reminder),
            None => Shelved::read(era, rest, &value).map(Item::Game).ok_or_else(|| Fault::of(era, &value)),
        };
        Some(item.unwrap_or_else(Item::Unreadable))
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Full> {
        self.storage.set(name, value).map(|()| self.admit(name.to_owned()))
    }

    pub fn write(&mut self, Writing { key, value }: &Writing) -> Result<(), Full> {
        self.set(&key.to_string(), value)
    }

    pub fn remove(&mut self, name: &str) {
        self.storage.remove(name);
        self.items.remove(name);
    }

    pub fn reminder<T: DeserializeOwned>(&self, reminder: Reminder) -> Option<T> {
        decode(reminder.0, &self.storage.get(&reminder.key())?)
    }

    pub fn remind(&mut self, reminder: Reminder, value: &impl Serialize) {
        if !self.is_unreadable(&reminder.key()) {
            let _ = self.set(&reminder.key(), &encode(reminder.0, value));
        }
    }

    pub fn is_unreadable(&self, name: &str) -> bool {
        matches!(self.items.get(name), Some(Item::Unreadable(_)))
    }

    pub fn entries(&self) -> Vec<Rc<Entry>> {
        let entry = |item: &Item| if let Item::Entry(entry) = item { Some(entry.clone()) } else { None };
        self.items.values().filter_map(entry).collect()
    }

    pub fn pages(&self) -> Vec<Rc<Page>> {
        let page = |item: &Item| if let Item::Page(page) = item { Some(page.clone()) } else { None };
        self.items.values().filter_map(page).filter(|page| !page.is_known_unreadable()).collect()
    }

    /// Brings any damage in them to light.
    pub fn read_notes(&self) {
        for page in self.pages() {
            page.read(self.storage());
        }
    }

    /// The games of every tab under their keys, the latest played first.
    pub fn games(&self) -> Vec<(&str, &Shelved)> {
        let mut games = Vec::new();
        for (name, item) in &self.items {
            if let Item::Game(shelved) = item {
                games.push((name.as_str(), shelved));
            }
        }
        sorted_by_key(games, |&(name, shelved)| (std::cmp::Reverse(shelved.stamp), name))
    }

    /// A note is among these only once something has tried to read it.
    pub fn unreadable(&self) -> impl Iterator<Item = (&str, Fault)> {
        self.items.iter().filter_map(|(name, item)| match item {
            Item::Unreadable(fault) => Some((name.as_str(), *fault)),
            Item::Page(page) if page.is_known_unreadable() => {
                Some((name.as_str(), Fault::of(Era::LATEST, &self.storage.get(name)?)))
            }
            Item::Entry(_) | Item::Page(_) | Item::Game(_) | Item::Reminder | Item::Unknown => None,
        })
    }
}
