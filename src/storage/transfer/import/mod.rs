//! Reads whatever people bring: an export, our raw data, or a game's own file of tallies.
//!
//! Nothing here touches storage. An error is a sentence that names the cause and the place.

mod json;
mod raw;
mod read;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use json::describe;
pub(crate) use read::{Import, check_size};
