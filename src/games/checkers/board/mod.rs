//! What only Checkers needs: a move made square by square, the words for the board, and its primer.

mod move_input;
mod preferences;
mod primer;
mod words;

pub(crate) use move_input::MoveInput;
pub(crate) use preferences::SQUARE_NUMBERS;
pub(crate) use primer::PRIMER;
pub(crate) use words::{ask_for_landing, colour_name, describe_board, draw_warning, piece_name, square_name};
