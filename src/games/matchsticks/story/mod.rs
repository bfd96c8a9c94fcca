//! The story's first three chapters: a table of tallies, its teachers, and a neuron.

mod baby;
mod chapters;
mod guess;
mod neurons;
mod picture;
mod pupil;
mod teacher;
#[cfg(test)]
mod tests;

pub(crate) use neurons::{ALWAYS_LIT, LAMPS, Neurons};
pub(crate) use picture::{GuessChart, MatchsticksPicture, PileGuess, SchoolReport};
