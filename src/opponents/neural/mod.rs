mod diagram;
mod examples;
mod imitation;
mod memory;
mod opponent;
mod self_play;
mod student;
mod teacher_examples;

pub(crate) use opponent::{NEURAL, neural_bot, reasons};
pub(crate) use student::NeuralStudent;
