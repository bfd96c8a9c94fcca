use std::fmt;

use crate::analysis::Maximin;
use crate::catalogue::{SolvableGame, daily_rules, path};
use crate::storage::Store;
use crate::teaching::puzzle::{PathEntry, Puzzle};
use crate::util::{Day, LinkError, Query, whole_number};
use crate::words::message;

/// One puzzle. It displays as its link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PuzzleId {
    Day(Day),
    Path(u8),
    /// A turn of a game in the journal.
    Own {
        game: u64,
        turn: usize,
    },
}

/// What a link to a puzzle names. It displays as that link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PuzzleLink {
    /// The day on which the link is followed, since a page can stay open past midnight.
    Today,
    One(PuzzleId),
}

pub(super) fn path_entries() -> impl Iterator<Item = PathEntry<SolvableGame>> {
    path().into_iter().flat_map(|chapter| chapter.entries)
}

impl PuzzleLink {
    pub fn from_query(mut query: Query) -> Result<Option<Self>, LinkError> {
        let on_path = |text: &str| {
            let id = whole_number(text).ok().filter(|&id| path_entries().any(|entry| entry.id == id));
            id.ok_or_else(|| message!("puzzle-not-on-path", last = path_entries().count()))
        };
        let daily = |text: &str| match text {
            "today" => Ok(Self::Today),
            _ => text.parse().map(|day| Self::One(PuzzleId::Day(day))),
        };
        let (day, id) = (query.take("day", daily)?, query.take("puzzle", on_path)?);
        let (game, turn) = (query.take("game", whole_number)?, query.take("turn", whole_number)?);
        query.finish()?;
        match (day, id, game, turn) {
            (None, None, None, None) => Ok(None),
            (Some(day), None, None, None) => Ok(Some(day)),
            (None, Some(id), None, None) => Ok(Some(Self::One(PuzzleId::Path(id)))),
            (None, None, Some(game), Some(turn)) => Ok(Some(Self::One(PuzzleId::Own { game, turn }))),
            _ => Err(LinkError::Conflict(message!("puzzle-bad-link"))),
        }
    }

    pub fn on(self, today: Day) -> PuzzleId {
        match self {
            Self::Today => PuzzleId::Day(today),
            Self::One(id) => id,
        }
    }
}

impl fmt::Display for PuzzleLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Today => f.write_str("puzzles?day=today"),
            Self::One(id) => id.fmt(f),
        }
    }
}

impl PuzzleId {
    pub fn link(self, today: Day) -> PuzzleLink {
        if self == Self::Day(today) { PuzzleLink::Today } else { PuzzleLink::One(self) }
    }

    pub fn puzzle(self, store: &Store) -> Option<Puzzle<SolvableGame>> {
        match self {
            Self::Day(day) => Puzzle::of_day(daily_rules()?, day),
            Self::Path(id) => Puzzle::on_path(path_entries().find(|entry| entry.id == id)?.rules, id),
            Self::Own { game, turn } => {
                let history = store.played(game)?.game.restore().solvable_history();
                let history = history.filter(|history| history.game.is_quick_to_solve())?;
                let position = history.positions()[..history.turns().len()].get(turn)?;
                Puzzle::at(&Maximin::new(history.game), *position)
            }
        }
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Day(day) => write!(f, "puzzles?day={day}"),
            Self::Path(id) => write!(f, "puzzles?puzzle={id}"),
            Self::Own { game, turn } => write!(f, "puzzles?game={game}&turn={turn}"),
        }
    }
}
