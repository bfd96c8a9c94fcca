//! The notes that count, in order. Their keys say enough for that, so a value is read only when wanted.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::ledger::Ledger;
use crate::session::{BotName, FinishedGame};
use crate::storage::data::{Note, Scope};
use crate::storage::format::{
    LogKey, NotePlace, NoteTopic, checksum, decode, digits, read_bot, write_bot, write_rules,
};
use crate::storage::key_value::Storage;
use crate::util::Keyword;

/// A note under its key, whose subject is `TOPIC/TIME/ID/RULES`, and then `/BOT` for a game against one.
pub(crate) struct NoteHandle {
    /// `None` while it waits for room.
    pub key: Option<LogKey>,
    pub topic: NoteTopic,
    pub time: u64,
    pub id: Rc<str>,
    /// Empty unless the note is about one set of rules.
    pub rules: String,
    /// Version 2 left this out of its keys.
    pub bot: Option<BotName>,
    note: OnceCell<Option<Note>>,
}

impl NoteHandle {
    pub(super) fn subject(note: &Note) -> String {
        let Self { topic, time, id, rules, bot, .. } = Self::unsaved(note.clone());
        let bot = bot.map(|bot| format!("/{}", write_bot(bot))).unwrap_or_default();
        format!("{}/{time}/{id}/{rules}{bot}", topic.word())
    }

    pub(super) fn unsaved(note: Note) -> Self {
        let rules = note.rules().map(write_rules).unwrap_or_default();
        let (topic, time, id) = (note.topic(), note.time(), note.id().into());
        let bot = note.game().and_then(|game| game.setup.bot());
        Self { key: None, topic, time, id, rules, bot, note: Some(note).into() }
    }

    /// `None` for a topic from a later release.
    pub(super) fn at(key: &LogKey) -> Option<Self> {
        let mut fields = key.subject.splitn(5, '/');
        let word = fields.next()?;
        Some(Self {
            topic: NoteTopic::all().find(|topic| topic.word() == word)?,
            time: digits(fields.next()?)?,
            id: fields.next()?.into(),
            rules: fields.next()?.to_owned(),
            bot: fields.next().and_then(|bot| read_bot(bot).ok()),
            note: OnceCell::new(),
            key: Some(key.clone()),
        })
    }

    /// `None` if it cannot be read, or another tab has just removed it.
    pub(super) fn read(&self, storage: &dyn Storage) -> Option<&Note> {
        if self.note.get().is_none() {
            let key = self.key.as_ref()?;
            let value = storage.get(&key.to_string())?;
            let note = decode::<Note>(key.prefix, &value).filter(|note| note.topic() == self.topic);
            self.note.get_or_init(|| note.filter(|_| key.checksum == checksum(&value)));
        }
        self.note.get()?.as_ref()
    }

    pub(super) fn is_read(&self) -> bool {
        self.note.get().is_some()
    }

    pub(super) fn is_known_unreadable(&self) -> bool {
        matches!(self.note.get(), Some(None))
    }

    /// Its key as text, once it is stored.
    pub fn name(&self) -> Option<String> {
        self.key.as_ref().map(LogKey::to_string)
    }

    fn order(&self) -> (NoteTopic, u64, &str) {
        (self.topic, self.time, &self.id)
    }

    /// A note that waits for room comes after all that are stored.
    pub(super) fn place(&self) -> NotePlace {
        let (stamp, checksum) = self.key.as_ref().map_or((u64::MAX, 0), |key| (key.stamp, key.checksum));
        (self.topic, stamp, self.time, checksum)
    }
}

#[derive(Default)]
pub(crate) struct NoteIndex {
    /// By topic, and then oldest first.
    ordered: Vec<Rc<NoteHandle>>,
    by_id: FxHashMap<(NoteTopic, Rc<str>), Rc<NoteHandle>>,
    /// Those that a reset or a later note has replaced.
    pub obsolete: Vec<Rc<NoteHandle>>,
    pub uncommitted: Vec<LogKey>,
    /// Every finished game, once they have all been read.
    pub journal: OnceCell<Vec<Rc<FinishedGame>>>,
}

impl NoteIndex {
    pub fn new(mut notes: Vec<Rc<NoteHandle>>, ledger: &Ledger) -> Self {
        let mut index = Self::default();
        index.by_id.reserve(notes.len());
        notes.sort_by_cached_key(|note| Reverse(note.place()));
        for note in notes {
            let (topic, stamp, ..) = note.place();
            match index.by_id.entry((topic, note.id.clone())) {
                _ if ledger.is_pending(stamp) => index.uncommitted.extend(note.key.clone()),
                _ if stamp < ledger.epoch(Scope::Topic(topic)) => index.obsolete.push(note),
                // Until the later note has been saved, this one is all that storage has.
                Entry::Occupied(later) => index.obsolete.extend(later.get().key.is_some().then_some(note)),
                Entry::Vacant(entry) => index.ordered.push(entry.insert(note).clone()),
            }
        }
        index.ordered.sort_by(|one, next| one.order().cmp(&next.order()));
        index
    }

    /// Takes in a note that has just been stored, and so is later than any other.
    pub fn insert(&mut self, note: Rc<NoteHandle>) {
        if let Some(earlier) = self.by_id.insert((note.topic, note.id.clone()), note.clone()) {
            self.ordered.remove(self.position_of(&earlier));
            self.obsolete.push(earlier);
        }
        if note.topic == NoteTopic::Game {
            self.journal.take();
        }
        self.ordered.insert(self.position_of(&note), note);
    }

    fn position_of(&self, note: &NoteHandle) -> usize {
        self.ordered.partition_point(|other| other.order() < note.order())
    }

    /// Oldest first.
    pub fn on(&self, topic: NoteTopic) -> &[Rc<NoteHandle>] {
        let rest = &self.ordered[self.ordered.partition_point(|note| note.topic < topic)..];
        &rest[..rest.partition_point(|note| note.topic == topic)]
    }

    pub fn find(&self, topic: NoteTopic, id: &str) -> Option<&Rc<NoteHandle>> {
        self.by_id.get(&(topic, id.into()))
    }
}
