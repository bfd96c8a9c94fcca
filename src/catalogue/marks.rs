use serde::{Deserialize, Serialize};

use super::registry::AnyMove;
use crate::teaching::coach::MoveMark;

/// What to point out on a board. Moves are made from the position on show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BoardMarks {
    /// The numbers of some squares, such as those that a feature counts.
    pub squares: Vec<u8>,
    /// The numbers of some squares, each with what its piece is worth. An average piece is 10.
    pub worths: Vec<(u8, i32)>,
    /// A line of play, with the moves of both sides in order.
    pub line: Vec<AnyMove>,
    /// Single moves, each right, wrong or merely played.
    pub moves: Vec<MoveMark<AnyMove>>,
}
