//! What the Memory screen says about a player's games, and what its buttons do.

mod games;
mod manage;
mod pages;
mod progress;
#[cfg(test)]
mod tests;

pub(crate) use games::{GameSummary, games_csv};
pub(crate) use manage::{BotFile, ManageState};
pub(crate) use pages::Pages;
pub(crate) use progress::{Batch, Improvement, MeasureImprovement, games_to_measure};
