//! The puzzles screen, without the screen: which puzzles there are, and how far someone has got.

mod attempt;
mod buttons;
mod id;
mod missed;
mod overview;
mod own;
mod screen;
mod solved;
#[cfg(test)]
mod tests;
mod tries;

#[cfg(test)]
pub(crate) use attempt::Attempt;
pub(crate) use attempt::AttemptState;
pub(crate) use buttons::{PuzzleButton, PuzzlePress};
pub(crate) use id::{PuzzleId, PuzzleLink};
pub(crate) use missed::{FindMissedWins, SearchedGame};
pub(crate) use overview::{PuzzleItem, PuzzleOverview, TodaysPuzzle};
pub(crate) use screen::{PuzzleAction, PuzzleScreen};
pub(crate) use tries::Tries;
