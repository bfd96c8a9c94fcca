//! The Memory screen: the player's games and progress first, and then the tools for saved data.

mod bot_tools;
mod data_panel;
mod games;
mod inventory;
mod manager;
mod pager;
mod progress;
mod props;
mod screen;

pub(crate) use bot_tools::BotDataTools;
pub(crate) use manager::use_manager;
pub(crate) use screen::MemoryPage;
