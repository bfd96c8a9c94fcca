//! The games that the page offers. This is the one place that lists them.
//!
//! Each has a folder here with all that it supplies beyond its rules. Everything above sees only
//! [`Rules`], which is itself a game, so it is compiled once and names none of them.

#[cfg(test)]
mod coach_tests;
mod dispatch;
mod femto;
mod links;
mod matchsticks;
#[cfg(test)]
mod puzzle_tests;
mod puzzles;
mod registry;
mod rules_form;

pub(crate) use matchsticks::write;
pub(crate) use puzzles::{daily_rules, path, share_line};
pub(crate) use registry::{GameName, Listed, Position, Rules, with_game};
pub(crate) use rules_form::RulesForm;
