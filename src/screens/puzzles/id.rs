use std::fmt;

use crate::analysis::Foresight;
use crate::catalogue::{Rules, daily_rules, path, write};
use crate::storage::{Solved, Vault};
use crate::teaching::puzzle::{Entry, Puzzle, streak_of};
use crate::util::{Day, Query, whole_number};

/// SolvedPuzzles is saved under a puzzle's link. A day that was solved on the day has this in its place.
const ON_THE_DAY: &str = "on-the-day/";

/// One puzzle. It displays as its link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pick {
    Day(Day),
    Path(u8),
    /// A turn of a game in the journal.
    Own {
        game: u64,
        turn: u8,
    },
}

pub(super) fn entries() -> impl Iterator<Item = Entry<Rules>> {
    path().into_iter().flat_map(|chapter| chapter.entries)
}

impl Pick {
    pub fn from_query(mut query: Query) -> Result<Option<Self>, String> {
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
            _ => Err("A puzzle is named by “day”, or by “puzzle”, or by “game” and “turn”.".to_owned()),
        }
    }

    pub fn puzzle(self, vault: &Vault) -> Option<Puzzle<Rules>> {
        match self {
            Self::Day(day) => Puzzle::of_day(daily_rules()?, day),
            Self::Path(id) => Puzzle::on_path(entries().find(|entry| entry.id == id)?.rules, id),
            Self::Own { game, turn } => {
                let history = vault.played(game)?.game.restore().history;
                history.game.can_be_coached().ok()?;
                let position = history.positions()[..history.turns().len()].get(usize::from(turn))?;
                Puzzle::at(&Foresight::new(history.game), *position)
            }
        }
    }

    /// The first time's tries stand, even if it is solved again on its own day for the streak.
    pub(super) fn note_solved(self, vault: &mut Vault, tries: u32, today: Day) {
        let name = if self == Self::Day(today) { format!("{ON_THE_DAY}{today}") } else { self.to_string() };
        let tries = SolvedPuzzles::of(vault).tries(self).unwrap_or(tries);
        vault.note_solved(&name, tries.saturating_sub(1));
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Day(day) => write!(f, "puzzles?day={day}"),
            Self::Path(id) => write!(f, "puzzles?puzzle={id}"),
            Self::Own { game, turn } => write!(f, "puzzles?game={game}&turn={turn}"),
        }
    }
}

/// What has been solved.
pub(super) struct SolvedPuzzles(Vec<Solved>);

impl SolvedPuzzles {
    pub fn of(vault: &Vault) -> Self {
        Self(vault.solved())
    }

    pub fn has(&self, pick: Pick) -> bool {
        self.tries(pick).is_some()
    }

    /// How many it took, if it has been solved.
    pub fn tries(&self, pick: Pick) -> Option<u32> {
        let link = pick.to_string();
        let on_the_day = if let Pick::Day(day) = pick { format!("{ON_THE_DAY}{day}") } else { link.clone() };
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
    pub fn next_on_path(&self, after: u8) -> Option<Pick> {
        let unsolved: Vec<u8> =
            entries().map(|entry| entry.id).filter(|&id| !self.has(Pick::Path(id))).collect();
        unsolved.iter().find(|&&id| id > after).or(unsolved.first()).map(|&id| Pick::Path(id))
    }
}
