//! Matchsticks on the page.

mod habits;
mod ideas;
mod lab;
mod opponents;
mod playable;
mod puzzles;
mod spelling;
pub(crate) mod story;
mod tally_file;
