//! The bots as they play Checkers, which is searched and never solved. `roster` lists them.

mod exam;
mod learner;
mod memory;
mod player;
mod reasons;
mod roster;
mod student;
#[cfg(test)]
mod tests;
mod zero;

pub(super) use player::ZERO_NAME;
