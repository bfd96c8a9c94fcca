//! What only Checkers needs: a move made square by square, and the words for the board.

mod move_input;
mod words;

pub(crate) use move_input::{MoveInput, Refusal};
pub(crate) use words::{describe_board, draw_warning, square_name};
