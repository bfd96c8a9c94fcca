use std::fmt;

use crate::analysis::Maximin;
use crate::catalogue::{SolvableGame, daily_rules, path};
use crate::storage::{SolvedPuzzle, Store};
use crate::teaching::puzzle::{PathEntry, Puzzle, streak_of};
use crate::util::{Day, LinkError, Query, whole_number};

/// SolvedPuzzles is saved under a puzzle's link. A day that was solved on the day has this in its place.
const ON_THE_DAY: &str = "on-the-day/";

/// One puzzle. It displays as its link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PuzzleId {
    Day(Day),
    Path(u8),
    /// A turn of a game in the journal.
    Own {
        game: u64,
        turn: u8,
    },
}

pub(super) fn entries() -> impl Iterator<Item = PathEntry<SolvableGame>> {
    path().into_iter().flat_map(|chapter| chapter.entries)
}

impl PuzzleId {
    pub fn from_query(mut query: Query) -> Result<Option<Self>, LinkError> {
        let on_path = |text: &str| {
            let id = whole_number(text).ok().filter(|&id| entries().any(|entry| entry.id == id));
            id.ok_or_else(|| format!("The path has puzzles 1 to {}.", entries().count()))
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
            Self::Path(id) => Puzzle::on_path(entries().find(|entry| entry.id == id)?.rules, id),
            Self::Own { game, turn } => {
                let history = store.played(game)?.game.restore().solvable_history()?;
                history.game.is_quick_to_solve().then_some(())?;
                let position = history.positions()[..history.turns().len()].get(usize::from(turn))?;
                Puzzle::at(&Maximin::new(history.game), *position)
            }
        }
    }

    /// The first time's tries stand, even if it is solved again on its own day for the streak.
    pub(super) fn note_solved(self, store: &mut Store, tries: u32, today: Day) {
        let name = if self == Self::Day(today) { format!("{ON_THE_DAY}{today}") } else { self.to_string() };
        let tries = SolvedPuzzles::of(store).tries(self).unwrap_or(tries);
        store.note_solved(&name, tries.saturating_sub(1));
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

/// What has been solved.
pub(super) struct SolvedPuzzles(Vec<SolvedPuzzle>);

impl SolvedPuzzles {
    pub fn of(store: &Store) -> Self {
        Self(store.solved())
    }

    pub fn has(&self, pick: PuzzleId) -> bool {
        self.tries(pick).is_some()
    }

    /// How many it took, if it has been solved.
    pub fn tries(&self, pick: PuzzleId) -> Option<u32> {
        let link = pick.to_string();
        let on_the_day =
            if let PuzzleId::Day(day) = pick { format!("{ON_THE_DAY}{day}") } else { link.clone() };
        let solved = self.0.iter().find(|solved| solved.puzzle == link || solved.puzzle == on_the_day)?;
        Some(solved.slips.saturating_add(1))
    }

    /// Catching up on earlier days does not mend a streak.
    pub fn streak(&self, today: Day) -> u32 {
        let days: Vec<Day> =
            self.0.iter().filter_map(|solved| solved.puzzle.strip_prefix(ON_THE_DAY)?.parse().ok()).collect();
        streak_of(&days, today)
    }

    /// The first unsolved puzzle on the path after this id, or failing that, before it.
    pub fn next_on_path(&self, after: u8) -> Option<PuzzleId> {
        let unsolved: Vec<u8> =
            entries().map(|entry| entry.id).filter(|&id| !self.has(PuzzleId::Path(id))).collect();
        unsolved.iter().find(|&&id| id > after).or(unsolved.first()).map(|&id| PuzzleId::Path(id))
    }
}
