//! Hints during a game and a review after it, as plain data.

mod exact;
mod ideas;
mod report;
mod words;

pub(crate) use exact::{ExactCoach, cost_of_decisions};
pub(crate) use ideas::{Contrast, Idea, Ideas, Reason, obvious};
pub(crate) use report::{
    BetterLine, ChanceCause, ChanceTable, Coach, Coached, Explanation, Hint, MarkKind, Mistake, MistakeSize,
    MoveMark, ReviewSummary, TurnReview, longest_stride,
};
pub(crate) use words::{FinalResult, cards_of, doing, number, players, turn_name, who};
