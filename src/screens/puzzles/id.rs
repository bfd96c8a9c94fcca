use std::fmt;

use crate::analysis::Maximin;
use crate::catalogue::{SolvableGame, daily_rules, path};
use crate::storage::Store;
use crate::teaching::puzzle::{PathEntry, Puzzle};
use crate::util::{Day, LinkError, Query, whole_number};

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

pub(super) fn path_entries() -> impl Iterator<Item = PathEntry<SolvableGame>> {
    path().into_iter().flat_map(|chapter| chapter.entries)
}

impl PuzzleId {
    pub fn from_query(mut query: Query) -> Result<Option<Self>, LinkError> {
        let on_path = |text: &str| {
            let id = whole_number(text).ok().filter(|&id| path_entries().any(|entry| entry.id == id));
            id.ok_or_else(|| format!("The path has puzzles 1 to {}.", path_entries().count()))
        };
        let (day, id) = (query.take("day", str::parse)?, query.take("puzzle", on_path)?);
        let (game, turn) = (query.take("game", whole_number)?, query.take("turn", whole_number)?);
        query.finish()?;
        match (day, id, game, turn) {
            (None, None, None, None) => Ok(None),
            (Some(day), None, None, None) => Ok(Some(Self::Day(day))),
            (None, Some(id), None, None) => Ok(Some(Self::Path(id))),
            (None, None, Some(game), Some(turn)) => Ok(Some(Self::Own { game, turn })),
            _ => Err(LinkError::Conflict(
                "A puzzle is named by “day”, or by “puzzle”, or by “game” and “turn”.",
            )),
        }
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
