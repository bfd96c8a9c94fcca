//! Moves as small numbers, two to a byte, so that a long game still fits a QR code.

use std::iter::repeat_n;

use itertools::Itertools;

use crate::catalogue::{AnyGame, AnyMove};
use crate::game::{Game, History, Side};

/// The half-byte that means fifteen, and more to come.
const MORE: u8 = 15;

/// A move's number is its place here. Notation is promised, and the order of the move generator is not.
pub(super) fn moves_in_order(history: &History<AnyGame>, side: Side) -> Vec<AnyMove> {
    let (game, position) = (history.game, history.view(side));
    game.moves(position).into_iter().sorted_by_cached_key(|&chosen| game.notation(position, chosen)).collect()
}

pub(super) fn number_of(chosen: AnyMove, moves: &[AnyMove]) -> usize {
    moves.iter().position(|&legal| legal == chosen).expect("a game holds only legal moves")
}

pub(super) fn packed(numbers: &[usize]) -> Vec<u8> {
    let more = usize::from(MORE);
    let halves =
        numbers.iter().flat_map(|number| repeat_n(MORE, number / more).chain([(number % more) as u8]));
    // An odd half at the end is followed by an unfinished number, which is read as none.
    halves.collect_vec().chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&MORE)).collect()
}

pub(super) fn unpacked(bytes: &[u8]) -> Vec<usize> {
    let halves = bytes.iter().flat_map(|byte| [byte >> 4, byte & MORE]).collect_vec();
    let numbers = halves.split_inclusive(|&half| half != MORE).filter(|number| number.last() != Some(&MORE));
    numbers.map(|number| number.iter().map(|&half| usize::from(half)).sum()).collect()
}
