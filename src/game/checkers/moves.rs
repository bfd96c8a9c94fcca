use std::fmt;
use std::iter::Take;
use std::ops::Deref;

use itertools::Itertools;

use super::bits::{DOWN_LEFT, DOWN_RIGHT, UP_LEFT, UP_RIGHT};
use super::square::CheckersSquare;

/// A whole move: a step, or a jump with all its hops.
///
/// It displays, parses and is serialised with every square that it lands on, as `11-15` or `26x17x10`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(8))] // So that it is copied as one word.
pub struct CheckersMove {
    /// The indices of two bits.
    pub(crate) from: u8,
    pub(crate) to: u8,
    /// Two bits for the direction of each hop. A ninth hop is always the last, and needs none.
    hops: u16,
    /// Only inner squares can be jumped, and their bits are all below 32.
    captured: u32,
}

const DIRECTIONS: [i8; 4] = [DOWN_LEFT, DOWN_RIGHT, UP_LEFT, UP_RIGHT];

impl CheckersMove {
    /// Going nowhere, which is never legal on a board.
    pub(crate) const WAIT: Self = Self::step(0, 0);

    #[inline(always)]
    pub(super) const fn step(from: u8, to: u8) -> Self {
        Self { from, to, hops: 0, captured: 0 }
    }

    /// This jump with one more hop, after the `made` that it has.
    #[inline(always)]
    pub(super) fn hop(self, made: u32, direction: i8) -> Self {
        let code: u32 = match direction {
            DOWN_LEFT => 0,
            DOWN_RIGHT => 1,
            UP_LEFT => 2,
            _ => 3,
        };
        Self {
            from: self.from,
            to: self.to.wrapping_add_signed(2 * direction),
            hops: self.hops | (code << (2 * made)) as u16,
            captured: self.captured | 1 << self.to.wrapping_add_signed(direction),
        }
    }

    /// The move along these squares, if some position allows it.
    pub(super) fn along(path: &[CheckersSquare]) -> Option<Self> {
        let apart = |a: CheckersSquare, b: CheckersSquare, distance| {
            a.row().abs_diff(b.row()) == distance && a.column().abs_diff(b.column()) == distance
        };
        match *path {
            [] | [_] => None,
            [from, to] if apart(from, to, 1) => Some(Self::step(from.index(), to.index())),
            [from, ..] => {
                let start = Self::step(from.index(), from.index());
                path.iter().tuple_windows().zip(0..).try_fold(start, |jump, ((&a, &b), made)| {
                    let longer =
                        apart(a, b, 2).then(|| jump.hop(made, (b.index() as i8 - a.index() as i8) / 2));
                    longer.filter(|longer| longer.captured != jump.captured)
                })
            }
        }
    }

    /// Where the piece starts.
    pub fn from(self) -> CheckersSquare {
        CheckersSquare::from_index(self.from)
    }

    /// Where the piece ends.
    pub fn to(self) -> CheckersSquare {
        CheckersSquare::from_index(self.to)
    }

    /// Whether it captures.
    #[inline(always)]
    pub fn is_jump(self) -> bool {
        self.captured != 0
    }

    /// The square that the piece leaves, and then each that it lands on.
    pub fn path(self) -> impl Iterator<Item = CheckersSquare> {
        let stops = (0..self.captured.count_ones().saturating_sub(1)).scan(self.from, move |at, hop| {
            *at = at.wrapping_add_signed(2 * DIRECTIONS[usize::from(self.hops >> (2 * hop) & 3)]);
            Some(*at)
        });
        [self.from].into_iter().chain(stops).chain([self.to]).map(CheckersSquare::from_index)
    }

    /// The squares of the pieces that it takes, in the order that it jumps them.
    pub fn captures(self) -> impl Iterator<Item = CheckersSquare> {
        let hops = self.path().tuple_windows().filter(move |_| self.is_jump());
        hops.map(|(from, to)| CheckersSquare::from_index(from.index().midpoint(to.index())))
    }

    #[inline(always)]
    pub(crate) fn captured_bits(self) -> u64 {
        self.captured as u64
    }
}

impl fmt::Display for CheckersMove {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.path().format(if self.is_jump() { "x" } else { "-" }))
    }
}

impl fmt::Debug for CheckersMove {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// The legal moves of a position, held on the stack. Use it as a slice.
#[derive(Clone)]
pub struct CheckersMoves {
    moves: [CheckersMove; Self::CAPACITY],
    len: usize,
}

impl CheckersMoves {
    /// Twelve kings have at most 48 steps. A test finds the most jumps.
    pub(crate) const CAPACITY: usize = 64;

    #[inline(always)]
    pub(crate) const fn new() -> Self {
        Self { moves: [CheckersMove::WAIT; Self::CAPACITY], len: 0 }
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub(super) fn push(&mut self, legal: CheckersMove) {
        self.moves[self.len] = legal;
        self.len += 1;
    }
}

impl Deref for CheckersMoves {
    type Target = [CheckersMove];

    #[inline(always)]
    fn deref(&self) -> &[CheckersMove] {
        &self.moves[..self.len]
    }
}

impl IntoIterator for CheckersMoves {
    type Item = CheckersMove;
    type IntoIter = Take<std::array::IntoIter<CheckersMove, { Self::CAPACITY }>>;

    fn into_iter(self) -> Self::IntoIter {
        self.moves.into_iter().take(self.len)
    }
}

impl fmt::Debug for CheckersMoves {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.deref().fmt(formatter)
    }
}
