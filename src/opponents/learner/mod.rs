mod memory;
mod opponent;
mod player;
mod practice;
mod strength;
mod student;
#[cfg(test)]
mod tests;
mod tutor;

pub(crate) use opponent::{LEARNER, reasons};
pub(crate) use player::{LearnerExtras, LearnerPlayer};
pub(crate) use practice::PracticeRound;
pub(crate) use strength::{Strength, punishment, winning_keys};
pub(crate) use student::LearnerStudent;
pub(crate) use tutor::Tutor;
