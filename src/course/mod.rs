//! The puzzles screen, without the screen: which puzzles there are, and how far someone has got.

mod overview;
mod pick;
mod sitting;
#[cfg(test)]
mod tests;

pub(crate) use overview::{Item, Overview};
pub(crate) use pick::Pick;
pub(crate) use sitting::Solving;
