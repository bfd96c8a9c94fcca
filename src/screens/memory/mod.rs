//! What the Memory screen says about a player's games, and what its buttons do.

mod games;
mod manage;
mod pages;
mod progress;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use games::{GameSummary, games_csv};
pub(crate) use manage::{BotFile, ManageState, reset_menu, reverse};
pub(crate) use pages::Pages;
pub(crate) use progress::{Batch, Improvement, MeasureImprovement, games_to_measure};
pub(crate) use words::{
    additions, bot_summary, brings_back, cause_name, contents_lines, dotted, obstacle, record_against,
    removed_name, undo_words, wording,
};
