//! The puzzles of all the games together.

use super::registry::SolvableGame;
use crate::teaching::puzzle::{Chapter, Puzzles};
use crate::util::{Day, Ordered};
use crate::words::{Message, message};

/// Every game's chapters, in the order of their ids.
pub(crate) fn path() -> Vec<Chapter<SolvableGame>> {
    let chapters = SolvableGame::standard().flat_map(|rules| rules.chapters());
    chapters.ordered_by(|chapter| chapter.entries.first().map(|entry| entry.id)).collect()
}

/// The game to give to [`Puzzle::of_day`].
pub(crate) fn daily_rules() -> Option<SolvableGame> {
    SolvableGame::standard().find(SolvableGame::has_daily)
}

/// More failed tries than this are shared as a number.
const MOST_CROSSES: u32 = 9;

/// A solved day's result, with a mark for each try and no move. `page` is the page's address without its `#`.
pub(crate) fn shared_result(day: Day, slips: u32, streak: u32, page: &str) -> Message {
    let game = daily_rules().map(|rules| rules.name().title()).unwrap_or_default();
    let crosses = if slips > MOST_CROSSES { format!("❌×{slips} ") } else { "❌".repeat(slips as usize) };
    let streak = if streak > 1 { format!("  🔥{streak}") } else { String::new() };
    let rest = Message::text(format!("{crosses}✅{streak}\n{page}#/puzzles?day={day}"));
    Message::joined([message!("puzzle-shared-title", game, day = day.to_string()), rest], Message::text('\n'))
}
