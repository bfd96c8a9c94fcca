//! The Checkers board: a picture in SVG, with a button over each dark square when it is played on.

mod diagram;
mod geometry;
mod marks;
mod numbers;
mod pieces;
mod playing;
mod primer;
mod table;

pub(super) use numbers::square_numbers_switch;
pub(super) use pieces::piece;
pub(super) use playing::PlayableBoard;
