//! "Find the sure win": a path of puzzles, one for each day, and those from a player's own games.

mod attempt;
mod daily;
mod path;
mod sure_win;

pub(crate) use attempt::{Attempt, Progress};
pub(crate) use daily::{Rota, streak_of};
pub(crate) use path::{Chapter, Entry, Posed, Puzzles};
#[cfg(test)]
pub(crate) use sure_win::Grade;
pub(crate) use sure_win::{OPPONENT, Puzzle, thrown_away};
