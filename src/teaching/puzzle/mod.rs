//! "Find the sure win": a path of puzzles, one for each day, and those from a player's own games.

mod attempt;
mod path;
mod sure_win;

pub(crate) use attempt::{Attempt, AttemptState};
pub(crate) use path::{Chapter, DailyIndex, PathEntry, PuzzlePosition, Puzzles, streak_of};
#[cfg(test)]
pub(crate) use sure_win::Grade;
pub(crate) use sure_win::{OPPONENT, Puzzle, thrown_away};
