//! The notes that count, in order. Their keys say enough for that, so a value is read only when wanted.

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::ledger::Ledger;
use crate::session::FinishedGame;
use crate::storage::format::{FormatVersion, LogKey, checksum, decode, digits, write_rules};
use crate::storage::key_value::Storage;
use crate::storage::records::{Note, NoteTopic};
use crate::storage::scope::Scope;
use crate::util::Keyword;

/// A note under its key, whose subject is `TOPIC/TIME/ID/RULES`.
pub(crate) struct NoteHandle {
    /// `None` while it waits for room.
    pub key: Option<LogKey>,
    pub topic: NoteTopic,
    pub time: u64,
    pub id: String,
    /// Empty unless the note is about one set of rules.
    pub rules: String,
    note: OnceCell<Option<Note>>,
}

impl NoteHandle {
    pub fn subject(note: &Note) -> String {
        let Self { topic, time, id, rules, .. } = Self::unsaved(note.clone());
        format!("{}/{time}/{id}/{rules}", topic.word())
    }

    pub fn unsaved(note: Note) -> Self {
        let rules = note.rules().map(write_rules).unwrap_or_default();
        Self {
            key: None,
            topic: note.topic(),
            time: note.time(),
            id: note.id(),
            rules,
            note: Some(note).into(),
        }
    }

    /// `None` for a topic from a later release.
    pub fn at(key: LogKey) -> Option<Self> {
        let mut fields = key.subject.splitn(4, '/');
        let word = fields.next()?;
        Some(Self {
            topic: NoteTopic::all().find(|topic| topic.word() == word)?,
            time: digits(fields.next()?)?,
            id: fields.next()?.to_owned(),
            rules: fields.next()?.to_owned(),
            note: OnceCell::new(),

            key: Some(key),
        })
    }

    /// `None` if it cannot be read, or another tab has just removed it.
    pub fn read(&self, storage: &dyn Storage) -> Option<&Note> {
        if self.note.get().is_none() {
            let key = self.key.as_ref()?;
            let value = storage.get(&key.to_string())?;
            let note =
                decode::<Note>(FormatVersion::LATEST, &value).filter(|note| note.topic() == self.topic);
            self.note.get_or_init(|| note.filter(|_| key.checksum == checksum(&value)));
        }
        self.note.get()?.as_ref()
    }

    pub fn played(&self, storage: &dyn Storage) -> Option<&Rc<FinishedGame>> {
        let Note::Game(played) = self.read(storage)? else { return None };
        Some(played)
    }

    pub fn is_known_unreadable(&self) -> bool {
        matches!(self.note.get(), Some(None))
    }

    fn stamp(&self) -> u64 {
        self.key.as_ref().map_or(u64::MAX, |key| key.stamp)
    }
}

#[derive(Default)]
pub(crate) struct NoteIndex {
    /// Oldest first.
    pages: Vec<Rc<NoteHandle>>,
    /// Those that a reset, a later note or the topic's bound has replaced.
    pub obsolete: Vec<Rc<NoteHandle>>,
    pub uncommitted: Vec<LogKey>,
    journal: OnceCell<Vec<Rc<FinishedGame>>>,
}

impl NoteIndex {
    pub fn new(mut pages: Vec<Rc<NoteHandle>>, ledger: &Ledger) -> Self {
        let mut note_index = Self::default();
        pages.sort_by_key(|page| (page.stamp(), page.key.as_ref().map(|key| key.checksum)));
        let mut latest = FxHashMap::with_capacity_and_hasher(pages.len(), Default::default());
        for page in pages.iter().rev() {
            if ledger.is_pending(page.stamp()) {
                note_index.uncommitted.extend(page.key.clone());
            } else if page.stamp() < ledger.epoch(Scope::Topic(page.topic)) {
                note_index.obsolete.push(page.clone());
            } else if let Some(later) = latest.insert((page.topic, &page.id), page) {
                // Until the later note has been saved, this one is all that storage has.
                note_index.obsolete.extend(later.key.is_some().then(|| page.clone()));
            } else {
                note_index.pages.push(page.clone());
            }
        }
        note_index.pages.sort_by(|one, other| (one.time, &one.id).cmp(&(other.time, &other.id)));
        note_index
    }

    pub fn pages(&self) -> &[Rc<NoteHandle>] {
        &self.pages
    }

    pub fn on(&self, topic: NoteTopic) -> impl DoubleEndedIterator<Item = &Rc<NoteHandle>> {
        self.pages.iter().filter(move |page| page.topic == topic)
    }

    pub fn find(&self, topic: NoteTopic, id: &str) -> Option<&Rc<NoteHandle>> {
        self.on(topic).rfind(|page| page.id == id)
    }

    pub fn journal(&self, storage: &dyn Storage) -> &[Rc<FinishedGame>] {
        self.journal.get_or_init(|| {
            self.on(NoteTopic::Game).filter_map(|page| page.played(storage).cloned()).collect()
        })
    }
}
