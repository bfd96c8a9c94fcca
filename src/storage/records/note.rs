//! Saved data that is not a sum. This is the one place that lists its kinds: a kind that is added
//! here is stored, bounded, exported, imported, reset and undone with the rest.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::catalogue::AnyGame;
use crate::session::FinishedGame;
use crate::storage::format::{SolvedPuzzle, StoredNote, to_json};
use crate::storage::scope::Scope;
use crate::util::percent_encoded;

/// In characters. With [`NoteTopic::most_kept`], this bounds the notes' share of storage.
const LONGEST: usize = 1_500;

/// In the year 10889, which leaves room to count on from it.
const LATEST_TIME: u64 = 1 << 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum NoteTopic {
    Game,
    FreshStart,
    Puzzle,
}

impl NoteTopic {
    /// Beyond this many, the oldest go.
    pub fn most_kept(self) -> usize {
        match self {
            Self::Game => 1_000,
            Self::FreshStart => 200,
            // Ten years of daily ones.
            Self::Puzzle => 4_000,
        }
    }

    /// What the person calls these, if they can be reset on their own.
    pub fn title(self) -> Option<&'static str> {
        match self {
            Self::Game => Some("Your games"),
            Self::FreshStart => None,
            Self::Puzzle => Some("Puzzles"),
        }
    }

    /// What one is counted as, unless it is only bookkeeping.
    pub fn noun(self) -> Option<&'static str> {
        match self {
            Self::Game => Some("finished game"),
            Self::FreshStart => None,
            Self::Puzzle => Some("solved puzzle"),
        }
    }
}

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
}

impl Note {
    pub fn topic(&self) -> NoteTopic {
        match self {
            Self::Game(_) => NoteTopic::Game,
            Self::FreshStart { .. } => NoteTopic::FreshStart,
            Self::Puzzle(_) => NoteTopic::Puzzle,
        }
    }

    /// It holds no `/`.
    pub fn id(&self) -> String {
        match self {
            Self::Game(played) => played.game.id.to_string(),
            Self::FreshStart { scope, .. } => percent_encoded(&scope.to_string()),
            Self::Puzzle(solved) => percent_encoded(&solved.puzzle),
        }
    }

    pub fn time(&self) -> u64 {
        match self {
            Self::Game(played) => played.finished,
            Self::FreshStart { at, .. } | Self::Puzzle(SolvedPuzzle { at, .. }) => *at,
        }
    }

    /// The rules that its key names, so that it can be passed over unread.
    pub fn rules(&self) -> Option<AnyGame> {
        match self {
            Self::Game(played) => Some(played.game.setup.rules),
            Self::FreshStart { .. } | Self::Puzzle(_) => None,
        }
    }

    /// What it is about, for telling whether two deeds bear on each other.
    pub fn subject(&self) -> Scope {
        match self {
            Self::FreshStart { scope, .. } => *scope,
            Self::Game(_) | Self::Puzzle(_) => Scope::Topic(self.topic()),
        }
    }

    /// Whether this page could have written it.
    pub fn check(&self) -> Result<(), String> {
        if self.time() > LATEST_TIME {
            return Err("Its time is thousands of years ahead.".to_owned());
        }
        if to_json(self).len() > LONGEST {
            return Err(format!("It is longer than the limit of {LONGEST} characters."));
        }
        match self {
            Self::Game(played) if !played.game.restore().is_over() => {
                Err("The game is not finished.".to_owned())
            }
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
        })
    }
}
