//! The puzzle of the day, a streak of them, and a result to share.

use super::{Day, Puzzle, Puzzles};
use crate::catalogue::{GameName, Rules};
use crate::coach::Foresight;
use crate::game::Keyword;
use crate::numbers::counted;

/// How many days of its own kind came before a day. A game walks round a pool of puzzles for each
/// kind, so none comes back until its pool is used up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rota {
    Weekday(u32),
    Weekend(u32),
}

impl Rota {
    pub fn of(day: Day) -> Self {
        let (weeks, into_week) = (day.number() / 7, day.number() % 7);
        if day.weekday().is_weekend() {
            Self::Weekend(2 * weeks + into_week - 5)
        } else {
            Self::Weekday(5 * weeks + into_week)
        }
    }
}

/// The game to give to [`Puzzle::of_day`].
pub(crate) fn daily_rules() -> Option<Rules> {
    GameName::all().map(GameName::standard_rules).find(Rules::has_daily)
}

impl<G: Puzzles> Puzzle<G> {
    /// A day's puzzle, or `None` unless the game has the [`daily_rules`].
    pub fn of_day(game: G, day: Day) -> Option<Self> {
        Self::at(&Foresight::new(game), game.daily(Rota::of(day))?)
    }
}

/// How many days in a row are solved, up to today. A streak lasts until today is over, so while
/// today is unsolved it counts back from yesterday.
pub(crate) fn streak(solved: &[Day], today: Day) -> u32 {
    let latest = if solved.contains(&today) { Some(today) } else { today.previous() };
    std::iter::successors(latest, |day| day.previous()).take_while(|day| solved.contains(day)).count() as u32
}

/// A solved day's result, which names no move. `page` is the page's address without its `#`.
pub(crate) fn share_line(day: Day, tries: u32, streak: u32, page: &str) -> String {
    let game = daily_rules().map_or("Daily", |rules| rules.name().title());
    let effort = if tries <= 1 { "at the first go".to_owned() } else { format!("in {tries} goes") };
    let streak = if streak > 1 { format!(" {} in a row.", counted(streak, "day")) } else { String::new() };
    format!("{game} puzzle for {}: solved {effort}.{streak} {page}#/puzzles?day={day}", day.in_words())
}
