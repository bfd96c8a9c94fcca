//! Reads whatever people bring: an export, our raw data, or a game's own file of tallies.
//!
//! Nothing here touches storage.

mod json;
mod raw;
mod read;
#[cfg(test)]
mod tests;

pub(crate) use read::{Import, check_size};
