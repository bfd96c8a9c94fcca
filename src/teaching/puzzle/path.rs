//! The path of puzzles and the puzzle of the day, and what a game supplies to them.

use super::sure_win::Puzzle;
use crate::analysis::Maximin;
use crate::teaching::coach::Ideas;
use crate::util::Day;
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PathEntry<G> {
    /// What progress is saved under.
    pub id: u8,
    /// The game to give to [`Puzzle::on_path`].
    pub rules: G,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chapter<G> {
    pub title: Message,
    pub entries: Vec<PathEntry<G>>,
}

/// A position for the path, with a goal if the usual one will not do.
pub(crate) struct PuzzlePosition<P> {
    pub position: P,
    pub goal: Option<Message>,
}

pub(crate) trait Puzzles: Ideas {
    /// This game's chapters, whatever its settings. Listing them solves nothing.
    fn chapters(&self) -> Vec<Chapter<Self>>;

    /// Finds a puzzle of the path, if it is one for these very rules.
    fn pose(&self, id: u8) -> Option<PuzzlePosition<Self::Position>>;

    /// Whether the daily puzzle is played by these rules.
    fn has_daily(&self) -> bool;

    /// The position for a place in the rota. It must be the same in every release.
    fn daily(&self, index: DailyIndex) -> Option<Self::Position>;
}

impl<G: Puzzles> Puzzle<G> {
    /// The puzzle of a [`PathEntry`], or `None` if the id is not one for these rules.
    pub fn on_path(game: G, id: u8) -> Option<Self> {
        let posed = game.pose(id)?;
        let puzzle = Self::at(&Maximin::new(game), posed.position)?;
        Some(Self { goal: posed.goal.unwrap_or(puzzle.goal), ..puzzle })
    }

    /// A day's puzzle, or `None` unless the game has one.
    pub fn of_day(game: G, day: Day) -> Option<Self> {
        Self::at(&Maximin::new(game), game.daily(DailyIndex::of(day))?)
    }
}

/// How many days of its own kind came before a day. A game walks round a pool of puzzles for each
/// kind, so none comes back until its pool is used up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DailyIndex {
    Weekday(u32),
    Weekend(u32),
}

impl DailyIndex {
    pub fn of(day: Day) -> Self {
        let (weeks, into_week) = (day.number() / 7, day.number() % 7);
        if into_week >= 5 {
            Self::Weekend(2 * weeks + into_week - 5)
        } else {
            Self::Weekday(5 * weeks + into_week)
        }
    }
}

/// How many days in a row are solved, up to today. A streak lasts until today is over, so while
/// today is unsolved it counts back from yesterday.
pub(crate) fn streak_of(solved: &[Day], today: Day) -> u32 {
    let latest = if solved.contains(&today) { Some(today) } else { today.previous() };
    std::iter::successors(latest, |day| day.previous()).take_while(|day| solved.contains(day)).count() as u32
}
