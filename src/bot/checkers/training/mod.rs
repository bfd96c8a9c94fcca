//! How Zero teaches itself: games against itself, then gradient descent on what they showed, again and again.

mod descent;
mod rounds;
mod self_play;

pub use rounds::{ZeroRound, ZeroTraining};
