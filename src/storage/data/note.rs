//! Saved data that is not a sum.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::scope::Scope;
use crate::catalogue::AnyGame;
use crate::session::{FinishedGame, GameRecord};
use crate::storage::format::{
    AnyRecord, Dated, NoteTopic, SolvedPuzzle, StoredFinishedGame, StoredGame, StoredNote, checksum, to_json,
};
use crate::util::percent_encoded;

/// In the year 10889, which leaves room to count on from it.
pub(crate) const LATEST_TIME: u64 = 1 << 48;

/// A note never changes. A later one with the same topic and id takes its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredNote", try_from = "StoredNote")]
pub(crate) enum Note {
    /// A game in the journal. `order` is its time, unless that would put it before an earlier game.
    Game {
        played: Rc<FinishedGame>,
        order: u64,
    },
    /// A game that has been set aside.
    Unfinished(Rc<Dated<GameRecord>>),
    /// The bots in this scope recall only games with a later order.
    FreshStart {
        scope: Scope,
        at: u64,
    },
    Puzzle(SolvedPuzzle),
    Record(Rc<Dated<AnyRecord>>),
}

/// A note's subject, id and time, which are enough to find it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NoteRef(pub Scope, pub String, pub u64);

impl NoteRef {
    pub fn topic(&self) -> NoteTopic {
        if let Scope::Topic(topic) = self.0 { topic } else { NoteTopic::FreshStart }
    }
}

impl Note {
    pub fn unfinished(at: u64, game: GameRecord) -> Self {
        Self::Unfinished(Rc::new(Dated { at, value: game }))
    }

    pub fn topic(&self) -> NoteTopic {
        match self {
            Self::Game { .. } => NoteTopic::Game,
            Self::Unfinished(_) => NoteTopic::Unfinished,
            Self::FreshStart { .. } => NoteTopic::FreshStart,
            Self::Puzzle(_) => NoteTopic::Puzzle,
            Self::Record(record) => record.value.topic(),
        }
    }

    /// It holds no `/`.
    pub fn id(&self) -> String {
        match self {
            Self::Game { played, .. } => played.game.id.to_string(),
            // Two tabs may have played on from one game in different ways.
            Self::Unfinished(game) => {
                format!("{}-{}", game.value.id, checksum(&to_json(&StoredGame::from(&game.value))))
            }
            Self::FreshStart { scope, .. } => percent_encoded(&scope.to_string()),
            Self::Puzzle(solved) => percent_encoded(&solved.puzzle),
            Self::Record(record) => percent_encoded(&record.value.key()),
        }
    }

    /// What its topic is ordered by.
    pub fn time(&self) -> u64 {
        match self {
            Self::Game { order: at, .. }
            | Self::FreshStart { at, .. }
            | Self::Puzzle(SolvedPuzzle { at, .. }) => *at,
            Self::Unfinished(game) => game.at,
            Self::Record(record) => record.at,
        }
    }

    pub fn played(&self) -> Option<&Rc<FinishedGame>> {
        if let Self::Game { played, .. } = self { Some(played) } else { None }
    }

    /// The game that it holds, if any.
    pub fn game(&self) -> Option<&GameRecord> {
        match self {
            Self::Game { played, .. } => Some(&played.game),
            Self::Unfinished(game) => Some(&game.value),
            Self::FreshStart { .. } | Self::Puzzle(_) | Self::Record(_) => None,
        }
    }

    /// The rules that its key names, so that it can be passed over unread.
    pub fn rules(&self) -> Option<AnyGame> {
        self.game().map(|game| game.setup.rules)
    }

    /// What it is about, for telling whether two actions bear on each other.
    pub fn subject(&self) -> Scope {
        if let Self::FreshStart { scope, .. } = self { *scope } else { Scope::Topic(self.topic()) }
    }

    pub fn reference(&self) -> NoteRef {
        NoteRef(self.subject(), self.id(), self.time())
    }

    /// Whether, coming from an import or an Undo, it should replace a note that has its id and this time.
    pub fn outranks(&self, time: u64) -> bool {
        matches!(self, Self::FreshStart { .. } | Self::Record(_)) && self.time() > time
    }

    /// Whether this page could have written it.
    pub fn check(&self) -> Result<(), String> {
        let finished = if let Self::Game { played, .. } = self { played.finished } else { 0 };
        match self {
            _ if self.time().max(finished) > 2 * LATEST_TIME => {
                Err("Its time is thousands of years ahead.".to_owned())
            }
            Self::Game { played, .. } if !played.game.restore().is_over() => {
                Err("The game is not finished.".to_owned())
            }
            _ => Ok(()),
        }
    }
}

impl From<Note> for StoredNote {
    fn from(note: Note) -> Self {
        match note {
            Note::Game { played, order } => Self::Game(StoredFinishedGame::new(&played, order)),
            Note::Unfinished(game) => Self::Unfinished(Dated { at: game.at, value: (&game.value).into() }),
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
            StoredNote::Game(game) => Self::Game { order: game.order(), played: Rc::new(game.read()?) },
            StoredNote::Unfinished(game) => Self::unfinished(game.at, game.value.read()?),
            StoredNote::FreshStart { scope, at } => Self::FreshStart { scope: scope.try_into()?, at },
            StoredNote::Puzzle(solved) => Self::Puzzle(solved),
            other => {
                let record = other.into_record().expect("every other note is a record");
                record.value.check()?;
                Self::Record(Rc::new(record))
            }
        })
    }
}
