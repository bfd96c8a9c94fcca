//! Checkers (English draughts), by the rules of the World Checkers/Draughts Federation.
//!
//! Black has the squares 1 to 12 and moves first. A man moves one square diagonally forward, and a king
//! one square in any diagonal direction. A jump is compulsory, and is carried on while it can be. A man
//! that reaches the far row is crowned, which ends the move. A side with no move loses. The game is drawn
//! when a position arises for the third time, or after 40 moves each with no capture and no man moved.
//!
//! ```
//! use femto_matchsticks::game::checkers::*;
//!
//! let mut record = CheckersRecord::new("B:W14,23:B9".parse()?);
//! let jump = record.board().parse_move("9x27")?;
//! assert_eq!(jump.to_string(), "9x18x27");
//! record.play(jump)?;
//! assert_eq!(record.ending(), Some(CheckersEnding::NoMove(CheckersColour::White)));
//! # Ok::<(), CheckersError>(())
//! ```

pub(crate) mod bits;
mod board;
mod error;
mod fen;
mod game;
mod generate;
mod moves;
mod notation;
mod pdn;
mod piece;
mod record;
mod square;

pub use board::CheckersBoard;
pub use error::CheckersError;
pub use game::{Checkers, CheckersPosition};
pub use moves::{CheckersMove, CheckersMoves};
pub use pdn::{
    PdnCause, PdnDoubt, PdnError, PdnGame, PdnMark, PdnNode, PdnNotes, PdnReader, PdnResult, PdnTree,
    PdnWarning,
};
pub use piece::{CheckersColour, CheckersPiece};
pub use record::{CheckersEnding, CheckersRecord};
pub use square::CheckersSquare;
