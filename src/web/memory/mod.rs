//! The Memory screen: what the bots have learned, what has been removed, and the player's games.

mod data_panel;
mod games;
mod inventory;
mod manager;
mod pager;
mod progress;
mod removed;
mod screen;

pub(crate) use manager::{BotDataTools, use_manager};
pub(crate) use screen::MemoryPage;
