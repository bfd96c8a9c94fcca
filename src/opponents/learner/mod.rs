mod learned;
mod opponent;
mod player;
mod practice;
mod strength;
mod student;
#[cfg(test)]
mod tests;

pub(crate) use opponent::LearnerOpponent;
pub(crate) use practice::ExpertPractice;
pub(crate) use student::LearnerStudent;
