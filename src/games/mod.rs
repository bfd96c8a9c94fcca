//! Each game's entry: all that it supplies to the page beyond its rules, and short of its drawing.
//!
//! The layers below declare traits, and a game's folder implements them, so those layers import no game.

pub(crate) mod checkers;
#[cfg(test)]
mod coach_tests;
pub(crate) mod femto;
pub(crate) mod matchsticks;
#[cfg(test)]
pub(crate) mod noughts;
#[cfg(test)]
mod puzzle_tests;
