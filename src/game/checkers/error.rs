use super::moves::CheckersMove;
use super::piece::CheckersColour;
use super::square::CheckersSquare;

/// Why a position or a move is not allowed. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckersError {
    /// Text that is not FEN.
    #[error("“{0}” is not a position: one looks like B:W21,22,K30:B1-12.")]
    NotFen(String),
    /// Text that is not a square's number.
    #[error("“{0}” is not a square: squares are numbered 1 to 32.")]
    NotASquare(String),
    /// A square given more than once.
    #[error("Square {0} has two pieces on it.")]
    SharedSquare(CheckersSquare),
    /// More pieces than a side starts with.
    #[error("{0} has {1} pieces, and a side has at most 12.")]
    TooManyPieces(CheckersColour, u32),
    /// A position with nothing in it.
    #[error("The board has no pieces on it.")]
    EmptyBoard,
    /// Text that is not a move.
    #[error("“{0}” is not a move: one looks like 11-15 or 26x17x10.")]
    NotAMove(String),
    /// A move after the end.
    #[error("The game is already over.")]
    GameOver,
    /// A move from a square where the side to move has no piece.
    #[error("It is {0}’s turn, and {0} has no piece on {1}.")]
    NoPiece(CheckersColour, CheckersSquare),
    /// Another move, where a jump such as this is due.
    #[error("A jump is compulsory, such as {0}.")]
    JumpDue(CheckersMove),
    /// Only the beginning of this jump.
    #[error("The jump must be carried on, as in {0}.")]
    JumpUnfinished(CheckersMove),
    /// A move from the first square that cannot end on the second.
    #[error("The piece on {0} cannot move to {1}.")]
    Unreachable(CheckersSquare, CheckersSquare),
    /// A short jump that fits both of these.
    #[error("It could mean {0} or {1}.")]
    Ambiguous(CheckersMove, CheckersMove),
}
