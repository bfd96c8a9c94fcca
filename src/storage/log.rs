//! The log in localStorage. An entry never changes, so no tab can overwrite another's work.
//!
//! This reads and writes entries. What they add up to is for `journal`, `brains` and `removals` to say.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Included};
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::device::{Clock, Storage, StorageFull, characters};
use super::format::{
    EntryKey, EntryPlace, LATEST_TIME, Note, PREFIX, Removal, STAMPS_PER_MILLISECOND, Selection, Stamp,
    StoredLesson, Topic, Unreadable, Value, checksum, is_ours, read_rules, to_json,
};
use crate::catalogue::AnyGame;
use crate::session::GameRecord;
use crate::util::{Ordered, random_id};

/// Writes reach other tabs within milliseconds. After this many, every tab has surely seen one.
const SETTLED_AFTER: u64 = 60_000;

/// Blank characters that are kept in storage, to make way for a removal when it is full.
const RESERVE: usize = 4_000;

/// The few values that are overwritten, and that it is no loss to be without.
#[derive(Clone, Copy)]
pub(super) struct Marker(&'static str);

impl Marker {
    pub const EXPORTED: Self = Self("exported");
    /// The stamp at which an export was last made, or put off.
    pub const REMINDED: Self = Self("reminded");
    const RESERVE: Self = Self("reserve");
    const ALL: [Self; 3] = [Self::EXPORTED, Self::REMINDED, Self::RESERVE];

    fn name(self) -> String {
        format!("{PREFIX}{}", self.0)
    }
}

pub(super) enum Home {
    Storage,
    /// Storage had no room for this text. It counts in this tab, and is saved when there is room.
    Waiting(String),
    /// It stands for something in an older format, which there has been no room to move.
    OlderFormat,
}

pub(super) struct Entry {
    pub name: Rc<str>,
    pub key: EntryKey,
    pub home: Home,
    /// `None` once it has turned out to be unreadable.
    value: OnceCell<Option<Box<Value>>>,
}

impl Entry {
    fn is_stored(&self) -> bool {
        matches!(self.home, Home::Storage)
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.home, Home::Waiting(_))
    }

    /// Whether this can go once `later` has replaced it. Until that is saved, this may be all that storage has.
    pub fn yields_to(&self, later: &Self) -> bool {
        self.is_waiting() || !later.is_waiting()
    }

    fn is_unreadable(&self) -> bool {
        matches!(self.value.get(), Some(None))
    }
}

/// An entry that is yet to be written.
#[derive(Clone)]
pub(super) struct Draft {
    pub key: EntryKey,
    name: String,
    text: String,
    value: Value,
}

impl Draft {
    pub fn new(key: EntryKey, value: Value) -> Self {
        let text = to_json(&value);
        let key = EntryKey { checksum: checksum(&text), ..key };
        Self { name: key.name(), key, text, value }
    }

    pub fn note(stamp: Stamp, note: Note) -> Self {
        Self::new(note.key(stamp), Value { note: Some(note), ..Value::EMPTY })
    }

    pub fn lesson(key: EntryKey, lesson: StoredLesson) -> Self {
        Self::new(key, Value { lesson: Some(lesson), ..Value::EMPTY })
    }

    pub fn removal(stamp: Stamp, time: u64, removal: Removal) -> Self {
        let key = EntryKey { time, ..EntryKey::new(Topic::Removal, stamp, String::new()) };
        Self::new(key, Value { removal: Some(Rc::new(removal)), ..Value::EMPTY })
    }

    pub fn game(&self) -> Option<&GameRecord> {
        self.value.note.as_ref()?.game()
    }

    /// In characters, as the quota counts them.
    pub fn size(&self) -> usize {
        self.name.len() + characters(&self.text)
    }
}

/// One tab's view of the log. Each value is read once, and only when it is wanted.
pub(super) struct Log {
    pub storage: Rc<dyn Storage>,
    clock: Clock,
    /// Every key on the origin, and what waits to be saved.
    names: FxHashMap<Rc<str>, Option<Rc<Entry>>>,
    /// By place, and then by checksum.
    entries: BTreeMap<(EntryPlace, u32), Rc<Entry>>,
    /// Those that are not in storage, oldest first.
    unstored: Vec<Rc<Entry>>,
    /// The stamps of transactions that are still being written, or never were finished.
    pending: Vec<Stamp>,
    /// These are never changed or removed, except when the person asks.
    pub unreadable: RefCell<BTreeMap<String, Unreadable>>,
    rules: FxHashMap<String, Option<AnyGame>>,
    newest: Stamp,
    /// The newest stamp at some time, and that time.
    sighting: (Stamp, u64),
}

impl Log {
    pub fn open(storage: Rc<dyn Storage>, clock: Clock) -> Self {
        let (names, entries, unstored, pending, unreadable, rules, newest, sighting) = Default::default();
        let mut log =
            Self { storage, clock, names, entries, unstored, pending, unreadable, rules, newest, sighting };
        log.scan();
        log.sighting = (log.newest, log.now());
        log
    }

    pub fn now(&self) -> u64 {
        (self.clock)().min(LATEST_TIME)
    }

    /// Later than every stamp that this tab has seen, whatever the clock says.
    pub fn fresh_stamp(&mut self) -> Stamp {
        self.newest = self.next_stamp() + random_id() % STAMPS_PER_MILLISECOND;
        self.newest
    }

    pub fn next_stamp(&self) -> Stamp {
        self.now().max(self.newest / STAMPS_PER_MILLISECOND + 1) * STAMPS_PER_MILLISECOND
    }

    /// The latest stamp that every tab has surely seen. After a clock has been put back, stamps are ahead of
    /// it, so one also settles by having been in sight for long enough.
    pub fn settled(&mut self) -> Stamp {
        let (long_ago, (stamp, seen)) = (self.now().saturating_sub(SETTLED_AFTER), self.sighting);
        let is_old = seen <= long_ago;
        if is_old || seen > self.now() {
            self.sighting = (self.newest, self.now());
        }
        (long_ago * STAMPS_PER_MILLISECOND).max(if is_old { stamp } else { 0 })
    }

    /// Catches up with other tabs, and gives the topics in which entries have come or gone.
    pub fn scan(&mut self) -> FxHashSet<Topic> {
        let (mut gone, mut changed) = (std::mem::take(&mut self.names), FxHashSet::default());
        let stored = self.storage.keys();
        self.names.reserve(stored.len());
        for name in stored {
            match gone.remove_entry(&*name) {
                Some((name, entry)) if entry.as_ref().is_none_or(|entry| entry.is_stored()) => {
                    self.names.insert(name, entry);
                }
                _ => changed.extend(self.admit(name.into())),
            }
        }
        for (name, entry) in gone {
            if entry.as_ref().is_some_and(|entry| !entry.is_stored()) {
                self.names.insert(name, entry);
            } else {
                changed.extend(entry.as_ref().map(|entry| entry.key.topic));
                self.forget(&name, entry);
            }
        }
        changed
    }

    /// Whether a scan would surely find news. This is quick however many keys there are.
    pub fn is_behind(&self) -> bool {
        self.storage.count() + self.unstored.len() != self.names.len()
    }

    /// Takes in a key that something else has written, and gives its topic if it is an entry's.
    fn admit(&mut self, name: Rc<str>) -> Option<Topic> {
        match self.parse(&name) {
            Some(Ok(key)) => {
                return Some(
                    self.insert(Entry { name, key, home: Home::Storage, value: OnceCell::new() }).key.topic,
                );
            }
            Some(Err(fault)) if Marker::ALL.iter().all(|marker| marker.name() != *name) => {
                self.unreadable.get_mut().insert(name.to_string(), fault);
            }
            Some(Err(_)) | None => {}
        }
        self.names.insert(name, None);
        None
    }

    /// `None` for a key with another prefix.
    fn parse(&mut self, name: &str) -> Option<Result<EntryKey, Unreadable>> {
        Some(EntryKey::parse(name.strip_prefix(PREFIX)?, &mut |text| match self.rules.get(text) {
            Some(&rules) => rules,
            None => *self.rules.entry(text.to_owned()).or_insert(read_rules(text).ok()),
        }))
    }

    fn insert(&mut self, entry: Entry) -> Rc<Entry> {
        let entry = Rc::new(entry);
        self.newest = self.newest.max(entry.key.stamp);
        self.pending.extend((entry.key.topic == Topic::Pending).then_some(entry.key.stamp));
        self.names.insert(entry.name.clone(), Some(entry.clone()));
        if let Some(earlier) = self.entries.insert((entry.key.place(), entry.key.checksum), entry.clone()) {
            self.unstored.retain(|other| !Rc::ptr_eq(other, &earlier));
        }
        self.unstored.extend((!entry.is_stored()).then(|| entry.clone()));
        entry
    }

    fn forget(&mut self, name: &str, entry: Option<Rc<Entry>>) {
        self.unreadable.get_mut().remove(name);
        let Some(entry) = entry else { return };
        self.entries.remove(&(entry.key.place(), entry.key.checksum));
        if !entry.is_stored() {
            self.unstored.retain(|other| !Rc::ptr_eq(other, &entry));
        }
        self.pending.retain(|&stamp| (Topic::Pending, stamp) != (entry.key.topic, entry.key.stamp));
    }

    /// Our keys that are not entries: markers, older formats and what cannot be parsed.
    pub fn other_names(&self) -> Vec<String> {
        let others = self.names.iter().filter(|(name, entry)| entry.is_none() && is_ours(name));
        others.map(|(name, _)| name.to_string()).collect()
    }

    pub fn has(&self, entry: &Entry) -> bool {
        self.names.contains_key(&entry.name)
    }

    pub fn has_stored(&self, draft: &Draft) -> bool {
        self.names.get(&*draft.name).and_then(Option::as_ref).is_some_and(|entry| entry.is_stored())
    }

    /// The committed entries of a topic that are not known to be unreadable, in the order of their places.
    pub fn on(&self, topic: Topic) -> impl DoubleEndedIterator<Item = &Rc<Entry>> {
        self.within((EntryPlace(topic, 0, 0, 0), EntryPlace(topic, Stamp::MAX, 0, 0)))
    }

    pub fn within(
        &self,
        (first, last): (EntryPlace, EntryPlace),
    ) -> impl DoubleEndedIterator<Item = &Rc<Entry>> {
        let entries = self.entries.range((first, 0)..=(last.max(first), u32::MAX)).map(|(_, entry)| entry);
        entries.filter(|entry| !entry.is_unreadable() && !self.pending.contains(&entry.key.stamp))
    }

    /// Just these entries, which may be drafts.
    pub fn select<'a>(&self, keys: impl IntoIterator<Item = &'a EntryKey>) -> Selection {
        let (learning, others): (Vec<_>, Vec<_>) = keys.into_iter().partition(|key| key.topic.is_learning());
        let are_neighbours = |one: &EntryPlace, next: &EntryPlace| {
            let between = (Excluded((*one, u32::MAX)), Included((*next, 0)));
            one.0 == next.0 && self.entries.range(between).all(|((place, _), _)| place == next)
        };
        let places = others.into_iter().map(EntryKey::place).ordered_by(Clone::clone).dedup().collect_vec();
        Selection {
            stretches: places.chunk_by(are_neighbours).map(|all| (all[0], all[all.len() - 1])).collect(),
            brains: learning.into_iter().filter_map(EntryKey::brain_id).unique().collect(),
            ..Selection::default()
        }
    }

    /// `None` if it cannot be read, or another tab has just removed it.
    pub fn value<'a>(&self, entry: &'a Entry) -> Option<&'a Value> {
        if entry.value.get().is_none() {
            let text = self.storage.get(&entry.name)?;
            let value = Value::read(&text).filter(|value| {
                let can_hold = |lesson: &StoredLesson| {
                    entry.key.bot_key().is_some_and(|bot| bot.can_hold(&lesson.learning))
                };
                checksum(&text) == entry.key.checksum && value.lesson.as_ref().is_none_or(can_hold)
            });
            if entry.value.get_or_init(|| value.map(Box::new)).is_none() {
                self.unreadable.borrow_mut().insert(entry.name.to_string(), Unreadable::of(&text));
            }
        }
        entry.value.get()?.as_deref()
    }

    pub fn note<'a>(&self, entry: &'a Entry) -> Option<&'a Note> {
        self.value(entry)?.note.as_ref()
    }

    pub fn game<'a>(&self, entry: &'a Entry) -> Option<&'a GameRecord> {
        self.note(entry)?.game()
    }

    pub fn lesson<'a>(&self, entry: &'a Entry) -> Option<&'a StoredLesson> {
        self.value(entry)?.lesson.as_ref()
    }

    /// Reads up to so many of the entries that nothing has read yet, and says whether any is damaged.
    pub fn inspect(&self, most: usize) -> bool {
        let unread = self.entries.values().filter(|entry| entry.value.get().is_none()).take(most);
        unread.filter(|entry| self.value(entry).is_none()).count() > 0
    }

    pub fn hold(&mut self, Draft { key, name, value, .. }: Draft, home: Home) -> Rc<Entry> {
        self.insert(Entry { name: name.into(), key, home, value: Some(Box::new(value)).into() })
    }

    /// Saves it, or else keeps it until there is room.
    pub fn add(&mut self, draft: Draft) -> Rc<Entry> {
        self.write(draft).unwrap_or_else(|mut draft| {
            let text = std::mem::take(&mut draft.text);
            self.hold(*draft, Home::Waiting(text))
        })
    }

    /// Saves it, or else gives it back.
    pub fn write(&mut self, draft: Draft) -> Result<Rc<Entry>, Box<Draft>> {
        match self.storage.set(&draft.name, &draft.text) {
            Ok(()) => Ok(self.hold(draft, Home::Storage)),
            Err(StorageFull) => Err(Box::new(draft)),
        }
    }

    /// Saves all of these, which have one stamp, or none. Several take effect together, as their pending
    /// mark goes. They may use up the reserve.
    pub fn commit(&mut self, drafts: Vec<Draft>) -> Result<(), StorageFull> {
        let mark = drafts.get(1).map(|draft| Self::pending_mark(draft.key.stamp));
        let mark_name = mark.as_ref().map(|mark| mark.name.clone());
        let mut written: Vec<Rc<Entry>> = Vec::new();
        for draft in mark.into_iter().chain(drafts) {
            match self.write(draft).or_else(|draft| self.write_in_reserve(*draft)) {
                Ok(entry) => written.push(entry),
                Err(_) => {
                    written.iter().rev().for_each(|entry| self.remove(&entry.name));
                    self.keep_reserve();
                    return Err(StorageFull);
                }
            }
        }
        mark_name.iter().for_each(|name| self.remove(name));
        Ok(())
    }

    fn pending_mark(stamp: Stamp) -> Draft {
        Draft::new(EntryKey::new(Topic::Pending, stamp, String::new()), Value::EMPTY)
    }

    fn write_in_reserve(&mut self, draft: Draft) -> Result<Rc<Entry>, Box<Draft>> {
        let name = Marker::RESERVE.name();
        if let Some(left) =
            self.storage.get(&name).and_then(|reserve| reserve.len().checked_sub(draft.size()))
        {
            let _ = self.storage.set(&name, &" ".repeat(left));
        }
        self.write(draft)
    }

    /// Fills the reserve, if there is room.
    pub fn keep_reserve(&mut self) {
        if self.storage.get(&Marker::RESERVE.name()).is_none_or(|reserve| reserve.len() < RESERVE) {
            self.set_marker(Marker::RESERVE, &" ".repeat(RESERVE));
        }
    }

    pub fn remove(&mut self, name: &str) {
        let entry = self.names.remove(name).flatten();
        self.storage.remove(name);
        self.forget(name, entry);
    }

    pub fn remove_if_readable(&mut self, entry: &Entry) {
        if self.value(entry).is_some() {
            self.remove(&entry.name);
        }
    }

    /// Removes what a tab that died in a transaction left behind.
    pub fn remove_abandoned(&mut self, settled: Stamp) {
        for stamp in self.pending.iter().copied().filter(|&stamp| stamp <= settled).collect_vec() {
            let written = self.entries.values().filter(|entry| entry.key.stamp == stamp).cloned();
            let mark_last = written.ordered_by(|entry| entry.key.topic == Topic::Pending);
            mark_last.for_each(|entry| self.remove(&entry.name));
        }
    }

    /// What storage has had no room for, oldest first, with its text.
    pub fn waiting(&self) -> impl Iterator<Item = (&Rc<Entry>, &str)> {
        self.unstored.iter().filter_map(|entry| match &entry.home {
            Home::Waiting(text) => Some((entry, text.as_str())),
            Home::Storage | Home::OlderFormat => None,
        })
    }

    /// Takes back something that was waiting before a reload.
    pub fn resume_waiting(&mut self, name: &str, text: &str) {
        if let (Some(Ok(key)), Some(value)) = (self.parse(name), Value::read(text)) {
            self.hold(Draft::new(key, value), Home::Waiting(text.to_owned()));
        }
    }

    /// Saves an entry that was waiting, under this stamp, and says whether it fitted.
    pub fn save_waiting(&mut self, entry: &Entry, stamp: Stamp) -> bool {
        let (Home::Waiting(text), Some(value)) = (&entry.home, self.value(entry)) else { return false };
        let key = EntryKey { stamp, ..entry.key.clone() };
        let is_saved =
            self.write(Draft { name: key.name(), key, text: text.clone(), value: value.clone() }).is_ok();
        if is_saved && stamp != entry.key.stamp {
            self.remove(&entry.name);
        }
        is_saved
    }

    pub fn marker(&self, marker: Marker) -> Option<u64> {
        self.storage.get(&marker.name())?.parse().ok()
    }

    pub fn set_marker(&mut self, marker: Marker, value: &str) {
        if self.storage.set(&marker.name(), value).is_ok() {
            self.names.insert(marker.name().into(), None);
        }
    }
}
