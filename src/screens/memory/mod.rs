//! What the memory screen says about a player's games. All of it is derived from the journal.

mod games;
mod pages;
mod progress;
#[cfg(test)]
mod tests;

pub(crate) use games::{GameSummary, games_csv};
pub(crate) use pages::Pages;
pub(crate) use progress::{Batch, Improvement, measure_improvement};
