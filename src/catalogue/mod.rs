//! The games that the page offers. This is the one place that lists them.
//!
//! Each has a folder here with all that it supplies beyond its rules. Everything above sees only
//! [`AnyGame`] and [`SolvableGame`], which are games themselves, so it is compiled once and names none of them.

mod any_coach;
mod any_game;
mod checkers;
#[cfg(test)]
mod coach_tests;
mod femto;
mod marks;
mod matchsticks;
#[cfg(test)]
mod puzzle_tests;
mod puzzles;
mod registry;
mod rules_form;
mod rules_link;
mod solvable_game;

pub(crate) use femto::Comparison;
pub(crate) use femto::{CodedGame, has_codes, read_code, write_codes};
pub(crate) use marks::BoardMarks;
pub(crate) use puzzles::{daily_rules, path, shared_result};
pub(crate) use registry::{
    AnyGame, AnyMove, AnyPosition, GameName, Listed, ListedSolvable, SolvableGame, with_game, with_solvable,
};
pub(crate) use rules_form::RulesForm;
