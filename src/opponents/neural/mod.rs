mod diagram;
mod examples;
mod imitation;
mod learned;
mod opponent;
mod self_play;
mod student;
mod teacher_examples;

pub(crate) use opponent::{NeuralOpponent, neural_bot};
pub(crate) use student::NeuralStudent;
