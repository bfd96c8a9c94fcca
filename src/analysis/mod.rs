//! Exact answers about a game: its value, any match-up and any worst case.
//!
//! All of them are one memoised fold over the game, with a different way to reduce each turn's
//! matrix to a number. A *score* is expected points: 1 for a win, ½ for a draw, 0 for a loss.

mod alpha_beta;
mod cached;
mod chance;
mod endings;
mod fold;
mod fork;
mod forward;
mod margins;
mod matrix;
mod maximin;
mod odds;
mod payoffs;
mod position_map;
mod scores;
mod solver;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
pub(crate) mod trust;

pub(crate) use cached::CachedStrategy;
pub(crate) use chance::{AgainstChance, ByChance};
pub(crate) use endings::{AllEndings, Endings};
pub(crate) use forward::{decisions, each_ending};
pub(crate) use margins::SafeMargins;
pub(crate) use maximin::Maximin;
pub use odds::{Odds, Strategy};
pub(crate) use odds::{TOLERANCE, odds_of};
pub use payoffs::{Equilibrium, Payoffs};
pub(crate) use position_map::PositionMap;
pub(crate) use scores::{BestReply, MatchUp, mean};
pub use scores::{score, worst_case};
pub use solver::Solver;
