//! Files: the export, and whatever people bring to import.

mod export;
mod import;
mod json;
#[cfg(test)]
mod tests;

pub(crate) use export::{BotData, Export};
pub(crate) use import::{Import, check_size};
