use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::bits;

/// One of the two players. It displays as `Black` or `White`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
pub enum CheckersColour {
    /// Starts on 1 to 12, and moves first.
    Black,
    /// Starts on 21 to 32.
    White,
}

impl CheckersColour {
    /// Where this side's men are crowned.
    #[inline(always)]
    pub(crate) const fn far_row(self) -> u64 {
        match self {
            Self::Black => const { bits::span(29, 32) },
            Self::White => const { bits::span(1, 4) },
        }
    }
}

impl Not for CheckersColour {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// A man or a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CheckersPiece {
    /// Whose it is.
    pub colour: CheckersColour,
    /// Whether it has been crowned.
    pub is_king: bool,
}
