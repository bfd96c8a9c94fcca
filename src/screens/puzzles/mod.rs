//! The puzzles screen, without the screen: which puzzles there are, and how far someone has got.

mod id;
mod overview;
mod screen;
#[cfg(test)]
mod tests;

pub(crate) use id::Pick;
pub(crate) use overview::{Item, Overview};
pub(crate) use screen::Solving;
