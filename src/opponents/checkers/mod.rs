//! The bots as they play Checkers, which is searched and never solved.

mod exam;
mod learner;
mod memory;
mod player;
mod reasons;
mod student;
#[cfg(test)]
mod tests;

pub(super) use exam::opponents_matched;
pub(super) use learner::CheckersLearnerPlayer;
pub(super) use memory::CheckersMemory;
pub(super) use player::CheckersPlayer;
pub(super) use student::CheckersStudent;
