//! Sure wins, which are the puzzles of a solvable game, and the grades and days of any game's puzzles.

mod days;
mod grade;
mod sure_win;

pub(crate) use days::{DailyIndex, streak_of};
pub(crate) use grade::Grade;
pub(crate) use sure_win::{OPPONENT, Refutation, SureWin, thrown_away};
