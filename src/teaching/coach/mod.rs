//! Hints during a game and a review after it, as plain data with finished words.

mod exact;
mod ideas;
mod mark;
mod report;
mod traits;
mod turning_point;
mod words;

pub(crate) use exact::{ExactCoach, Variation, cost_of_decisions};
pub(crate) use ideas::{Contrast, Idea, Ideas, Reason, obvious};
pub(crate) use mark::{MarkKind, MoveMark};
pub(crate) use report::{
    BetterLine, ChanceCause, ChanceTable, Explanation, Hint, IdeaCard, Mistake, MistakeSize, ReviewSummary,
    TurnReview,
};
pub(crate) use traits::{Coach, Coached};
pub(crate) use turning_point::longest_stride;
pub(crate) use words::{doing, number, result};
