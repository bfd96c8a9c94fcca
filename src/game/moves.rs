use serde::{Deserialize, Serialize};

/// The most moves that one side can have in a turn.
pub(crate) const MAX_MOVES: usize = 12;

/// One side's choice in a turn of a [solvable](super::Solvable) game. [`Game::notation`](super::Game::notation) says what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move(u8);

impl Move {
    /// The only move of the side whose turn it is not.
    pub const WAIT: Self = Self(15);

    /// The move with the given index.
    ///
    /// # Panics
    /// If the index is 12 or more.
    #[inline(always)]
    pub const fn new(index: usize) -> Self {
        assert!(index < MAX_MOVES);
        Self(index as u8)
    }

    /// A small number that tells this move from the others in its turn.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub(crate) const fn bit(self) -> u32 {
        1 << self.0
    }
}

/// A set of moves. It iterates from the lowest index up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves(u32);

impl Moves {
    #[inline(always)]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// The set of just one move.
    #[inline(always)]
    pub const fn only(single: Move) -> Self {
        Self(single.bit())
    }

    /// Whether the move is in the set.
    #[inline(always)]
    pub const fn contains(self, candidate: Move) -> bool {
        self.0 & candidate.bit() != 0
    }

    /// How many moves in the set come before this one.
    #[inline(always)]
    pub(crate) fn index_of(self, member: Move) -> usize {
        (self.0 & (member.bit() - 1)).count_ones() as usize
    }

    /// The move with the smallest index. The set must not be empty.
    #[inline(always)]
    pub fn lowest(self) -> Move {
        Move(self.0.trailing_zeros() as u8)
    }

    /// The move with the largest index. The set must not be empty.
    #[inline(always)]
    pub fn highest(self) -> Move {
        Move((31 ^ self.0.leading_zeros()) as u8)
    }

    /// Every move that ties for the highest merit.
    pub(crate) fn best_by<T: PartialOrd>(self, mut merit: impl FnMut(Move) -> T) -> Self {
        let mut best = Self::default();
        let mut highest = None;
        for candidate in self {
            let merit = Some(merit(candidate));
            if merit > highest {
                (best, highest) = (Self::only(candidate), merit);
            } else if merit == highest {
                best.0 |= candidate.bit();
            }
        }
        best
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.lowest();
        self.0 &= self.0 - 1;
        Some(lowest)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl ExactSizeIterator for Moves {
    #[inline(always)]
    fn len(&self) -> usize {
        self.0.count_ones() as usize
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().fold(0, |bits, member| bits | member.bit()))
    }
}
