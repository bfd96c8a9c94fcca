//! Things to write.

use serde::{Deserialize, Serialize};

use super::notes::NoteHandle;
use crate::storage::data::{BotKey, Note, Scope};
use crate::storage::format::{Change, KeyKind, KeyPrefix, LogKey, checksum, encode};
use crate::storage::key_value::characters;

/// A key and its value, as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredItem {
    pub key: String,
    pub value: String,
}

impl StoredItem {
    fn under(prefix: KeyPrefix, kind: KeyKind, stamp: u64, subject: String, data: &impl Serialize) -> Self {
        let value = encode(prefix, data);
        Self { key: LogKey { prefix, kind, stamp, checksum: checksum(&value), subject }.to_string(), value }
    }

    pub fn new(kind: KeyKind, stamp: u64, subject: String, data: &impl Serialize) -> Self {
        Self::under(KeyPrefix::Second, kind, stamp, subject, data)
    }

    /// A base, a change or a pending mark.
    pub fn entry(kind: KeyKind, stamp: u64, scope: Scope, change: &Change) -> Self {
        Self::under(scope.prefix(), kind, stamp, scope.to_string(), change)
    }

    pub fn reset_marks(stamp: u64, scope: Scope, keeps_record: bool) -> Vec<Self> {
        let change = Change { forget: keeps_record, ..Change::default() };
        let mark = |(prefix, subject)| Self::under(prefix, KeyKind::Reset, stamp, subject, &change);
        scope.spellings().into_iter().map(mark).collect()
    }

    pub fn note(stamp: u64, note: &Note) -> Self {
        Self::new(KeyKind::Note, stamp, NoteHandle::subject(note), note)
    }

    pub fn size(&self) -> usize {
        characters(&self.key) + characters(&self.value)
    }
}

/// Something to save, which counts in this tab even while storage has no room for it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum PendingWrite {
    Change(BotKey, Change),
    /// With the epoch of its topic when it was made.
    Note(Note, u64),
}

impl PendingWrite {
    pub fn note(note: Note) -> Self {
        Self::Note(note, 0)
    }

    pub fn scope(&self) -> Scope {
        match self {
            Self::Change(key, _) => Scope::Key(*key),
            Self::Note(note, _) => Scope::Topic(note.topic()),
        }
    }

    pub fn subject(&self) -> Scope {
        match self {
            Self::Change(key, _) => Scope::Key(*key),
            Self::Note(note, _) => note.subject(),
        }
    }

    /// The id of the finished game that it comes from, if any.
    pub fn game(&self) -> Option<u64> {
        match self {
            Self::Change(_, change) => change.games.first().copied(),
            Self::Note(Note::Game { played, .. }, _) => Some(played.game.id),
            Self::Note(..) => None,
        }
    }

    pub(super) fn epoch(&mut self) -> &mut u64 {
        match self {
            Self::Change(_, Change { epoch, .. }) | Self::Note(_, epoch) => epoch,
        }
    }

    pub(super) fn item(&self, stamp: u64) -> StoredItem {
        match self {
            Self::Change(key, change) => StoredItem::entry(KeyKind::Change, stamp, Scope::Key(*key), change),
            Self::Note(note, _) => StoredItem::note(stamp, note),
        }
    }
}
