//! The puzzles: a list of them, and one on the table.

mod list;
mod screen;
mod search;
mod tries;
mod view;

pub(crate) use list::PuzzleList;
pub(crate) use screen::PuzzlePage;
