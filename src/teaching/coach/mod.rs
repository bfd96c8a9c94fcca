//! Hints during a game and a review after it, both from the solved game.
//!
//! Everything here is plain data with finished sentences, so that a screen only draws it.

mod decisions;
mod hint;
mod ideas;
mod mark;
mod review;
mod turning_point;
mod variation;
mod verdict;
mod words;

pub(crate) use decisions::Decision;
pub(crate) use hint::{Advice, Hint};
pub(crate) use ideas::{Contrast, Idea, Ideas, Reason, obvious};
pub(crate) use mark::{MarkKind, MoveMark};
pub(crate) use review::{ChanceCause, Review};
pub(crate) use turning_point::{GuessCell, GuessTable};
#[cfg(test)]
pub(crate) use turning_point::{TurningKind, TurningPoint};
pub(crate) use variation::Variation;
pub(crate) use verdict::{Verdict, cost_of_decisions};
pub(crate) use words::{doing, number, result};
