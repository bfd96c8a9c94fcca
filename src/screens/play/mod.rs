//! The play screen, without the screen: what each press does, what counts, and what is said.

mod bot_client;
mod finish;
mod help;
mod ladder;
mod screen;
mod settings;
mod status;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use bot_client::Asking;
pub(crate) use help::Aid;
pub(crate) use ladder::{Next, Rung, ladder};
pub(crate) use screen::{Press, Table, WINNING_LINE};
pub(crate) use settings::{Edit, Settings};
pub(crate) use status::{Guess, Mood, Ratings};
