//! Sets of squares as the bits of a `u64`.
//!
//! One bit is left unused after every eight squares. Then each diagonal step is the same shift from
//! every square, and a step off the side of the board lands on an unused bit.
//!
//! ```text
//!   squares (Black at the top)        bits
//!    .  1  .  2  .  3  .  4       .  0  .  1  .  2  .  3
//!    5  .  6  .  7  .  8  .       4  .  5  .  6  .  7  .  (8)
//!    .  9  . 10  . 11  . 12       .  9  . 10  . 11  . 12
//!   13  . 14  . 15  . 16  .      13  . 14  . 15  . 16  .  (17)
//! ```

// The four directions, as the distance between two bits. Black's men move down.
pub const DOWN_LEFT: i8 = 4;
pub const DOWN_RIGHT: i8 = 5;
pub const UP_LEFT: i8 = -5;
pub const UP_RIGHT: i8 = -4;

pub const BOARD: u64 = span(1, 32);

/// The bit of a square from 1 to 32.
pub const fn index_of(number: u8) -> u8 {
    number - 1 + (number - 1) / 8
}

/// The squares with these numbers.
pub const fn squares(numbers: &[u8]) -> u64 {
    match numbers {
        [] => 0,
        [first, rest @ ..] => 1 << index_of(*first) | squares(rest),
    }
}

/// The squares from `first` to `last`, inclusive.
pub const fn span(first: u8, last: u8) -> u64 {
    if first > last { 0 } else { 1 << index_of(first) | span(first + 1, last) }
}

/// The same squares with the board turned round.
#[inline(always)]
pub const fn turned(set: u64) -> u64 {
    set.reverse_bits() >> BOARD.leading_zeros()
}

/// The same squares with no unused bits between them, so that square 1 is bit 0 and square 32 is bit 31.
#[inline(always)]
pub const fn packed(set: u64) -> u32 {
    (set & 0xff | set >> 1 & 0xff00 | set >> 2 & 0xff_0000 | set >> 3 & 0xff00_0000) as u32
}

/// Each square of a set, as a set of its own.
pub fn singles(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Every square moved one step. Some may now be off the board.
#[inline(always)]
pub const fn step(set: u64, direction: i8) -> u64 {
    set.rotate_left(direction as u32)
}

#[inline(always)]
pub const fn below(set: u64) -> u64 {
    (step(set, DOWN_LEFT) | step(set, DOWN_RIGHT)) & BOARD
}

#[inline(always)]
pub const fn above(set: u64) -> u64 {
    (step(set, UP_LEFT) | step(set, UP_RIGHT)) & BOARD
}
