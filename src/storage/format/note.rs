//! Notes: the entries that an export lists one by one. Times are milliseconds since 1970.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::game::{GameId, StoredFinishedGame, StoredGame};
use super::key::{EntryKey, LATEST_TIME, Outcome, Stamp};
use super::keyed::{Dated, SolvedPuzzle};
use super::scope::{Invalid, Scope};
use super::topic::{AnyRecord, StoredNote, Topic};
use crate::session::{FinishedGame, GameRecord};
use crate::util::percent_encoded;
use crate::words::{Message, message};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredNote", try_from = "StoredNote")]
pub(crate) enum Note {
    /// A game in the journal. `order` is its time, unless that would put it before an earlier game.
    Game {
        played: Rc<FinishedGame>,
        order: u64,
    },
    Unfinished(Rc<SavedGame>),
    /// The bots in this scope recall only games with a later order.
    FreshStart {
        scope: Scope,
        at: u64,
    },
    Puzzle(SolvedPuzzle),
    Record(Rc<Dated<AnyRecord>>),
}

/// An unfinished game with its stored form, so that the next move need only add to that.
#[derive(Debug, PartialEq)]
pub(crate) struct SavedGame {
    pub at: u64,
    pub game: GameRecord,
    pub stored: StoredGame,
}

impl Note {
    pub fn unfinished(at: u64, game: GameRecord) -> Self {
        Self::Unfinished(Rc::new(SavedGame { at, stored: (&game).into(), game }))
    }

    pub fn topic(&self) -> Topic {
        match self {
            Self::Game { .. } => Topic::Game,
            Self::Unfinished(_) => Topic::Unfinished,
            Self::FreshStart { .. } => Topic::FreshStart,
            Self::Puzzle(_) => Topic::Puzzle,
            Self::Record(record) => record.value.topic(),
        }
    }

    pub fn key(&self, stamp: Stamp) -> EntryKey {
        let key = |time, id| EntryKey { time, ..EntryKey::new(self.topic(), stamp, id) };
        match self {
            Self::Game { played, order } => {
                let FinishedGame { game, figures, .. } = &**played;
                let session = game.restore();
                let result = session.history.margin().filter(|_| game.counts()).map(|margin| margin.cmp(&0));
                EntryKey {
                    outcome: Outcome { result, level: game.setup.level() },
                    has_figures: !figures.is_empty(),
                    bot: game.setup.bot(),
                    rules: Some(game.setup.rules),
                    ..key(*order, GameId::of(&StoredGame::of(&session, game.id, None)).to_string())
                }
            }
            Self::Unfinished(saved) => key(saved.at, GameId::of(&saved.stored).to_string()),
            Self::FreshStart { scope, at } => key(*at, percent_encoded(&scope.to_string())),
            Self::Puzzle(solved) => key(solved.at, percent_encoded(&solved.puzzle)),
            Self::Record(record) => key(record.at, percent_encoded(&record.value.key())),
        }
    }

    pub fn played(&self) -> Option<&Rc<FinishedGame>> {
        if let Self::Game { played, .. } = self { Some(played) } else { None }
    }

    /// The game that it holds, if any.
    pub fn game(&self) -> Option<&GameRecord> {
        match self {
            Self::Game { played, .. } => Some(&played.game),
            Self::Unfinished(saved) => Some(&saved.game),
            Self::FreshStart { .. } | Self::Puzzle(_) | Self::Record(_) => None,
        }
    }

    pub fn record(&self) -> Option<&AnyRecord> {
        if let Self::Record(record) = self { Some(&record.value) } else { None }
    }

    /// Of two with one id, the one that has got further holds all that the other does.
    pub fn progress(&self) -> usize {
        self.record().map_or(0, AnyRecord::progress)
    }

    /// Whether they say the same, whenever each was written.
    pub fn is_like(&self, other: &Self) -> bool {
        self == other || self.record().is_some_and(|record| Some(record) == other.record())
    }

    /// Whether this page could have written it.
    pub fn check(&self) -> Result<(), Message> {
        let (time, is_cut_short) = match self {
            Self::Game { played, order } => (played.finished.max(*order), !played.game.restore().is_over()),
            _ => (self.key(0).time, false),
        };
        match time {
            _ if time > 2 * LATEST_TIME => Err(message!("import-far-future")),
            _ if is_cut_short => Err(message!("import-not-finished")),
            _ => Ok(()),
        }
    }
}

impl From<Note> for StoredNote {
    fn from(note: Note) -> Self {
        match note {
            Note::Game { played, order } => Self::Game(StoredFinishedGame::new(&played, order)),
            Note::Unfinished(saved) => Self::Unfinished(Dated { at: saved.at, value: saved.stored.clone() }),
            Note::FreshStart { scope, at } => Self::FreshStart { scope: scope.to_string(), at },
            Note::Puzzle(solved) => Self::Puzzle(solved),
            Note::Record(record) => Self::of_record(Rc::unwrap_or_clone(record)),
        }
    }
}

impl TryFrom<StoredNote> for Note {
    type Error = Invalid;

    fn try_from(note: StoredNote) -> Result<Self, Invalid> {
        Self::read(note).or(Err(Invalid))
    }
}

impl Note {
    pub fn read(note: StoredNote) -> Result<Self, Message> {
        Ok(match note {
            StoredNote::Game(game) => Self::Game { order: game.order(), played: Rc::new(game.read()?) },
            StoredNote::Unfinished(Dated { at, value: stored }) => {
                Self::Unfinished(Rc::new(SavedGame { at, game: stored.read()?, stored }))
            }
            StoredNote::FreshStart { scope, at } => {
                Self::FreshStart { scope: Scope::parse(&scope).ok_or(message!("import-bad-scope"))?, at }
            }
            StoredNote::Puzzle(solved) => Self::Puzzle(solved),
            other => {
                let record = other.into_record().expect("every other note is a record");
                record.value.check()?;
                Self::Record(Rc::new(record))
            }
        })
    }
}
