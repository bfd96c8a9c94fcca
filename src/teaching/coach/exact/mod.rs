//! The coach of a solved game.

mod coach;
mod comment;
mod hint;
mod summary;
mod turn;
mod variation;
mod verdict;

pub(crate) use coach::ExactCoach;
pub(crate) use verdict::cost_of_decisions;
