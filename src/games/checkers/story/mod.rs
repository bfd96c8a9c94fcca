//! Checkers' chapters of the story: looking ahead, and learning from it.

mod chapters;
mod king_bet;
mod learning_loop;
mod looking_ahead;
mod picture;
#[cfg(test)]
mod tests;
mod zero_game;
mod zero_training;
mod zoom;

pub(crate) use picture::{
    CheckersPicture, LookaheadPicture, LoopPicture, LoopStation, TrainingPoint, ZeroQuestion, ZoomLevel,
    ZoomPicture,
};
