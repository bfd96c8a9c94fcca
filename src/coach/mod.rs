//! Hints during a game and a review after it, both from the solved game.
//!
//! Everything here is plain data with finished sentences, so that a screen only draws it.

mod decisions;
mod foresight;
mod hint;
mod ideas;
mod line;
mod moment;
mod review;
mod step;
#[cfg(test)]
pub(crate) mod tests;
mod words;

pub(crate) use crate::catalogue::Names;
pub(crate) use decisions::Decision;
pub(crate) use foresight::Foresight;
pub(crate) use hint::{Advice, Hint};
pub(crate) use ideas::{Contrast, Idea, Ideas, MIX, Reason, obvious};
pub(crate) use line::Line;
#[cfg(test)]
pub(crate) use moment::Turning;
pub(crate) use moment::{Cell, GuessTable, Moment};
pub(crate) use review::{Cause, Review};
pub(crate) use step::{Verdict, cost_of_decisions};
pub(crate) use words::{Prose, doing, listed, number, result};
