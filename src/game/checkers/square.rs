use std::fmt;

use super::bits;

/// One of the 32 dark squares. It displays as its number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CheckersSquare(u8);

impl CheckersSquare {
    /// The square with a number from 1 to 32.
    pub fn new(number: u8) -> Option<Self> {
        (1..=32).contains(&number).then_some(Self(number))
    }

    /// The square in a [row](Self::row) and [column](Self::column), if it is a dark one.
    pub fn at(row: u8, column: u8) -> Option<Self> {
        (row < 8 && column < 8 && row % 2 != column % 2).then(|| Self(4 * row + column / 2 + 1))
    }

    /// Every square, from 1 to 32.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=32).map(Self)
    }

    /// From 1 to 32.
    pub fn number(self) -> u8 {
        self.0
    }

    /// From 0 to 7, counting from Black's side.
    pub fn row(self) -> u8 {
        (self.0 - 1) / 4
    }

    /// From 0 to 7, counting from White's left.
    pub fn column(self) -> u8 {
        2 * ((self.0 - 1) % 4) + 1 - self.row() % 2
    }

    pub(super) fn from_index(index: u8) -> Self {
        Self(index - index / 9 + 1)
    }

    pub(super) fn index(self) -> u8 {
        bits::index_of(self.0)
    }

    pub(crate) fn bit(self) -> u64 {
        1 << self.index()
    }

    /// The squares of a set, in order.
    pub(crate) fn among(set: u64) -> impl Iterator<Item = Self> {
        Self::all().filter(move |square| set & square.bit() != 0)
    }
}

impl fmt::Display for CheckersSquare {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl fmt::Debug for CheckersSquare {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
