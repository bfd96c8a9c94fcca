//! Femto's chapter of the story: a game that is small enough to count.

mod chapter;
mod coached_game;
mod endings;
mod picture;
mod plan;
mod rematches;
#[cfg(test)]
mod tests;

pub(crate) use picture::{CardEndings, FemtoPicture, REMATCHES, RematchSeries};
