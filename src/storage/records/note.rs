//! Saved data that is not a sum. This is the one place that lists its kinds: a kind that is added
//! here is stored, bounded, exported, imported, reset and undone with the rest.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::catalogue::AnyGame;
use crate::session::FinishedGame;
use crate::storage::format::{AnyRecord, Dated, NoteTopic, SolvedPuzzle, StoredNote};
use crate::storage::scope::Scope;
use crate::util::percent_encoded;

/// In the year 10889, which leaves room to count on from it.
const LATEST_TIME: u64 = 1 << 48;

/// A note never changes. A later one with the same topic and id takes its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredNote", try_from = "StoredNote")]
pub(crate) enum Note {
    Game(Rc<FinishedGame>),
    /// The bots in this scope recall only later games.
    FreshStart {
        scope: Scope,
        at: u64,
    },
    Puzzle(SolvedPuzzle),
    Record(Rc<Dated<AnyRecord>>),
}

impl Note {
    pub fn topic(&self) -> NoteTopic {
        match self {
            Self::Game(_) => NoteTopic::Game,
            Self::FreshStart { .. } => NoteTopic::FreshStart,
            Self::Puzzle(_) => NoteTopic::Puzzle,
            Self::Record(record) => record.value.topic(),
        }
    }

    /// It holds no `/`.
    pub fn id(&self) -> String {
        match self {
            Self::Game(played) => played.game.id.to_string(),
            Self::FreshStart { scope, .. } => percent_encoded(&scope.to_string()),
            Self::Puzzle(solved) => percent_encoded(&solved.puzzle),
            Self::Record(record) => percent_encoded(&record.value.key()),
        }
    }

    pub fn time(&self) -> u64 {
        match self {
            Self::Game(played) => played.finished,
            Self::FreshStart { at, .. } | Self::Puzzle(SolvedPuzzle { at, .. }) => *at,
            Self::Record(record) => record.at,
        }
    }

    /// The rules that its key names, so that it can be passed over unread.
    pub fn rules(&self) -> Option<AnyGame> {
        match self {
            Self::Game(played) => Some(played.game.setup.rules),
            Self::FreshStart { .. } | Self::Puzzle(_) | Self::Record(_) => None,
        }
    }

    /// What it is about, for telling whether two deeds bear on each other.
    pub fn subject(&self) -> Scope {
        match self {
            Self::FreshStart { scope, .. } => *scope,
            Self::Game(_) | Self::Puzzle(_) | Self::Record(_) => Scope::Topic(self.topic()),
        }
    }

    /// Whether this page could have written it.
    pub fn check(&self) -> Result<(), String> {
        if self.time() > LATEST_TIME {
            return Err("Its time is thousands of years ahead.".to_owned());
        }
        match self {
            Self::Game(played) if !played.game.restore().is_over() => {
                Err("The game is not finished.".to_owned())
            }
            Self::Record(record) => record.value.check(),
            Self::Game(_) | Self::FreshStart { .. } | Self::Puzzle(_) => Ok(()),
        }
    }
}

impl From<Note> for StoredNote {
    fn from(note: Note) -> Self {
        match note {
            Note::Game(played) => Self::Game((&*played).into()),
            Note::FreshStart { scope, at } => Self::FreshStart { scope: scope.to_string(), at },
            Note::Puzzle(solved) => Self::Puzzle(solved),
            Note::Record(record) => Self::of_record(Rc::unwrap_or_clone(record)),
        }
    }
}

impl TryFrom<StoredNote> for Note {
    type Error = String;

    fn try_from(note: StoredNote) -> Result<Self, String> {
        Ok(match note {
            StoredNote::Game(game) => Self::Game(Rc::new(game.read()?)),
            StoredNote::FreshStart { scope, at } => Self::FreshStart { scope: scope.try_into()?, at },
            StoredNote::Puzzle(solved) => Self::Puzzle(solved),
            other => Self::Record(Rc::new(other.into_record().ok_or("It is not a record.")?)),
        })
    }
}
