//! Squares with letters, such as `c3`. `a1` is a dark corner, and programs differ on who starts there.

use itertools::Itertools;

use crate::game::checkers::board::CheckersBoard;
use crate::game::checkers::piece::CheckersColour::{Black, White};
use crate::game::checkers::square::CheckersSquare;

/// The same text with each lettered square as its number. `a1` is 29, or 4 on a board that is turned round.
/// A light square is left as it is, for the error to quote.
pub(super) fn numbered(text: &str, is_turned: bool) -> String {
    let (mut numbered, mut letters) = (String::new(), text.chars().peekable());
    while let Some(file) = letters.next() {
        let square = match (file, letters.peek()) {
            ('a'..='h', Some(&rank @ '1'..='8')) => CheckersSquare::at(b'8' - rank as u8, file as u8 - b'a'),
            _ => None,
        };
        let Some(square) = square else {
            numbered.push(file);
            continue;
        };
        letters.next();
        // `c3d4` has no separator.
        if numbered.ends_with(|last: char| last.is_ascii_digit()) {
            numbered.push('-');
        }
        numbered += &if is_turned { 33 - square.number() } else { square.number() }.to_string();
    }
    numbered
}

/// Whether a lettered move starts in the half of the board that has `a1`.
pub(super) fn starts_at_bottom(lettered_move: &str) -> bool {
    matches!(lettered_move.as_bytes().get(1), Some(b'1'..=b'4'))
}

/// The same position from the other end, with the colours swapped.
pub(super) fn turned(board: CheckersBoard) -> CheckersBoard {
    let list = |colour| {
        let pieces = CheckersSquare::all().filter_map(|square| {
            let piece = board.piece(square).filter(|piece| piece.colour == colour)?;
            Some(format!("{}{}", if piece.is_king { "K" } else { "" }, 33 - square.number()))
        });
        pieces.collect_vec().join(",")
    };
    let turn = if board.turn() == Black { 'W' } else { 'B' };
    format!("{turn}:W{}:B{}", list(Black), list(White)).parse().expect("it has the same pieces")
}
