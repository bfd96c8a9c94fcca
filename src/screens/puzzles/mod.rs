//! The puzzles screen, without the screen: which puzzles there are, and how far someone has got.

mod id;
mod overview;
mod own;
mod screen;
mod solved;
#[cfg(test)]
mod tests;

pub(crate) use id::{PuzzleId, PuzzleLink};
pub(crate) use overview::{PuzzleItem, PuzzleOverview, TodaysPuzzle};
pub(crate) use screen::PuzzleScreen;
