//! Shots: short wins in which only one move will do at each step. They make the puzzles.

mod finder;
mod lists;
mod names;
mod shot;
#[cfg(test)]
mod tests;

pub use names::ShotName;
pub use shot::{CheckersShot, ShotGain};
