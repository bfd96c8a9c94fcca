//! The puzzles of all the games together.

use itertools::Itertools;

use super::registry::SolvableGame;
use crate::teaching::puzzle::{Chapter, Puzzles};
use crate::util::{Day, counted};

/// Every game's chapters, in the order of their ids.
pub(crate) fn path() -> Vec<Chapter<SolvableGame>> {
    let chapters = SolvableGame::standard().flat_map(|rules| rules.chapters());
    chapters.sorted_by_key(|chapter| chapter.entries.first().map(|entry| entry.id)).collect()
}

/// The game to give to [`Puzzle::of_day`].
pub(crate) fn daily_rules() -> Option<SolvableGame> {
    SolvableGame::standard().find(SolvableGame::has_daily)
}

/// A solved day's result, which names no move. `page` is the page's address without its `#`.
pub(crate) fn share_line(day: Day, tries: u32, streak: u32, page: &str) -> String {
    let game = daily_rules().map_or("Daily", |rules| rules.name().title());
    let effort = if tries <= 1 { "at the first go".to_owned() } else { format!("in {tries} goes") };
    let streak = if streak > 1 { format!(" {} in a row.", counted(streak, "day")) } else { String::new() };
    format!("{game} puzzle for {}: solved {effort}.{streak} {page}#/puzzles?day={day}", day.in_words())
}
