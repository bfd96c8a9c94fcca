//! The memory screen: the player's games first, and then the housekeeping.

mod games;
mod inventory;
mod manage;
mod pager;
mod preview;
mod progress;
mod screen;

pub(crate) use preview::Preview;
pub(crate) use screen::MemoryPage;
