//! Exact answers about a game: its value, any match-up and any worst case.
//!
//! All of them are one memoised fold over the game, with a different way to reduce each turn's
//! matrix to a number. A *score* is expected points: 1 for a win, ½ for a draw, 0 for a loss.

mod chance;
mod endings;
mod fold;
mod forward;
mod matrix;
mod odds;
mod payoffs;
mod remembered;
mod scores;
mod solver;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod trust;

pub(crate) use chance::{AgainstChance, ByChance};
pub(crate) use endings::{AllEndings, Endings};
pub(crate) use forward::{decisions, each_ending};
pub(crate) use odds::odds_of;
pub use odds::{Odds, Strategy};
pub use payoffs::Payoffs;
pub(crate) use remembered::Remembered;
pub(crate) use scores::{BestReply, MatchUp, mean};
pub use scores::{score, worst_case};
pub use solver::{Equilibrium, Solver};
pub(crate) use table::Table;

/// Scores closer than this are the same score, apart from rounding.
pub(crate) const TOLERANCE: f64 = 1e-9;
