//! Checkers on the page.

pub(crate) mod analysis;
pub(crate) mod board;
mod coach;
mod history;
pub(crate) mod odds;
mod opponents;
pub(crate) mod pdn;
mod playable;
mod puzzles;
mod spelling;
pub(crate) mod story;
pub(crate) mod tools;
