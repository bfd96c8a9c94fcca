use super::bits::{self, BOARD};
use super::moves::CheckersMove;
use super::piece::{CheckersColour, CheckersPiece};
use super::square::CheckersSquare;

/// Where the pieces stand, and whose turn it is. The default is the start of a game.
///
/// It displays, parses and is serialised as FEN, such as `B:W18,K27:B1,2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CheckersBoard {
    /// The pieces of the side to move.
    pub(crate) own: u64,
    pub(crate) enemy: u64,
    /// The kings of both sides.
    pub(crate) kings: u64,
    pub(super) turn: CheckersColour,
}

impl Default for CheckersBoard {
    fn default() -> Self {
        Self { own: bits::span(1, 12), enemy: bits::span(21, 32), kings: 0, turn: CheckersColour::Black }
    }
}

impl CheckersBoard {
    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> CheckersColour {
        self.turn
    }

    /// What stands on a square.
    pub fn piece(&self, square: CheckersSquare) -> Option<CheckersPiece> {
        let colour =
            [self.turn, !self.turn].into_iter().find(|&side| self.pieces(side) & square.bit() != 0)?;
        Some(CheckersPiece { colour, is_king: self.kings & square.bit() != 0 })
    }

    /// How many men and kings a side has.
    pub fn count(&self, colour: CheckersColour) -> u32 {
        self.pieces(colour).count_ones()
    }

    /// How many more pieces a side has than the other.
    pub fn lead(&self, colour: CheckersColour) -> i32 {
        self.count(colour) as i32 - self.count(!colour) as i32
    }

    /// The board after a move, which must be one of [`moves`](Self::moves).
    #[inline(always)]
    #[must_use]
    pub fn after(&self, legal: CheckersMove) -> Self {
        let (from, to, captured) = (1 << legal.from, 1 << legal.to, legal.captured_bits());
        let crown = if self.kings & from != 0 { to } else { to & self.turn.far_row() };
        Self {
            own: self.enemy & !captured,
            enemy: self.own & !from | to,
            kings: self.kings & !(from | captured) | crown,
            turn: !self.turn,
        }
    }

    /// Whether a move captures or moves a man. No earlier position can arise again after that.
    #[inline(always)]
    pub(crate) fn is_progress(&self, legal: CheckersMove) -> bool {
        legal.is_jump() || self.kings & 1 << legal.from == 0
    }

    /// The same pieces, with the other side to move.
    #[inline(always)]
    pub(crate) fn passed(&self) -> Self {
        Self { own: self.enemy, enemy: self.own, kings: self.kings, turn: !self.turn }
    }

    /// Black's pieces, White's, and the kings among them, with Black to move.
    #[inline(always)]
    pub(crate) fn from_bits(own: u64, enemy: u64, kings: u64) -> Self {
        Self { own, enemy, kings, turn: CheckersColour::Black }
    }

    /// The same position with Black to move: if it is White's turn, the board is turned and the colours swapped.
    #[inline(always)]
    pub(crate) fn as_black(&self) -> Self {
        match self.turn {
            CheckersColour::Black => *self,
            CheckersColour::White => {
                Self::from_bits(bits::turned(self.own), bits::turned(self.enemy), bits::turned(self.kings))
            }
        }
    }

    /// The same board with these squares empty.
    pub(crate) fn without(&self, squares: u64) -> Self {
        Self { own: self.own & !squares, enemy: self.enemy & !squares, kings: self.kings & !squares, ..*self }
    }

    /// The same board with this piece on a square, in place of any other. A man on its far row is a king.
    pub(crate) fn with_piece(&self, square: CheckersSquare, piece: CheckersPiece) -> Self {
        let mut board = self.without(square.bit());
        *(if piece.colour == self.turn { &mut board.own } else { &mut board.enemy }) |= square.bit();
        board.kings |= square.bit() & if piece.is_king { u64::MAX } else { piece.colour.far_row() };
        board
    }

    /// How many pieces there are, of both sides.
    #[inline(always)]
    pub fn piece_count(&self) -> u32 {
        (self.own | self.enemy).count_ones()
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, colour: CheckersColour) -> u64 {
        if colour == self.turn { self.own } else { self.enemy }
    }

    #[inline(always)]
    pub(crate) fn empty(&self) -> u64 {
        BOARD & !(self.own | self.enemy)
    }

    /// The pieces of a side that may move down the board, and those that may move up.
    #[inline(always)]
    pub(crate) fn movers(&self, colour: CheckersColour) -> (u64, u64) {
        let pieces = self.pieces(colour);
        match colour {
            CheckersColour::Black => (pieces, pieces & self.kings),
            CheckersColour::White => (pieces & self.kings, pieces),
        }
    }
}
