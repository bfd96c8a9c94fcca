//! The puzzle of the day, and a streak of them.

use super::path::{DailyIndex, Puzzles};
use super::sure_win::Puzzle;
use crate::analysis::Maximin;
use crate::util::Day;

impl<G: Puzzles> Puzzle<G> {
    /// A day's puzzle, or `None` unless the game has one.
    pub fn of_day(game: G, day: Day) -> Option<Self> {
        Self::at(&Maximin::new(game), game.daily(DailyIndex::of(day))?)
    }
}

/// How many days in a row are solved, up to today. A streak lasts until today is over, so while
/// today is unsolved it counts back from yesterday.
pub(crate) fn streak_of(solved: &[Day], today: Day) -> u32 {
    let latest = if solved.contains(&today) { Some(today) } else { today.previous() };
    std::iter::successors(latest, |day| day.previous()).take_while(|day| solved.contains(day)).count() as u32
}
