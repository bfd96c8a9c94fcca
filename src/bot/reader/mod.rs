//! The bot that learns your habits, and bets on them only what it can afford to lose.
//!
//! Positions are as Reader sees them, like any bot's. In a history the person is [`Side::Me`].
//! `docs/reader.md` has the method and the guarantee.

mod belief;
mod habit;
mod landmarks;
mod plan;
mod reading;
mod remarks;
mod strategy;
mod tells;
#[cfg(test)]
mod tests;

pub(crate) use habit::{Criterion, Habit, Habitual};
pub(crate) use reading::HabitSummary;
pub(crate) use strategy::{FIRST_PURSE, Guesses, Reader};
pub(crate) use tells::WATCHED_GAMES;
