//! The board in words.

use itertools::Itertools;

use super::move_input::MoveInput;
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersPiece, CheckersRecord, CheckersSquare};
use crate::util::{counted, listed};

/// The draw by quiet moves is announced when each side has this many left.
const MOVES_OF_WARNING: usize = 10;

/// Such as `Square 11, black man, can move to 15 or 16`. The last part is given only to whoever may move.
pub(crate) fn square_name(input: &MoveInput, square: CheckersSquare, may_move: bool) -> String {
    let contents = input.piece(square).map_or_else(|| "empty".to_owned(), piece_name);
    let (verb, can) = if input.board().must_jump() { ("jump", "must") } else { ("move", "can") };
    let onward = |landings: Vec<_>| format!("{can} {verb} to {}", listed(&landings, "or"));
    let first_landings = input.first_landings(square);
    let role = match square {
        _ if !may_move => None,
        _ if input.selected() == Some(square) => Some(format!("selected, {}", onward(input.landings()))),
        _ if input.landings().contains(&square) => Some(format!("{verb} here")),
        _ if input.jumped().contains(&square) => Some("jumped".to_owned()),
        _ if input.path().contains(&square) => Some("go back here".to_owned()),
        _ => (!first_landings.is_empty()).then(|| onward(first_landings)),
    };
    [format!("Square {square}"), contents].into_iter().chain(role).join(", ")
}

fn piece_name(piece: CheckersPiece) -> String {
    format!("{} {}", piece.colour, if piece.is_king { "king" } else { "man" }).to_lowercase()
}

/// Every piece, for a board that is only a picture.
pub(crate) fn describe_board(board: CheckersBoard) -> String {
    let side = |colour| {
        let places = CheckersSquare::all().filter_map(|square| {
            let piece = board.piece(square).filter(|piece| piece.colour == colour)?;
            Some(format!("{}{square}", if piece.is_king { "king " } else { "" }))
        });
        format!(
            "{colour}: {}.",
            if board.count(colour) == 0 { "none".to_owned() } else { { places }.join(", ") }
        )
    };
    format!("{} {}", side(CheckersColour::Black), side(CheckersColour::White))
}

/// A caption, if one of the two rules is about to draw the game.
pub(crate) fn draw_warning(record: &CheckersRecord) -> Option<String> {
    if record.ending().is_some() {
        return None;
    }
    let (board, earlier) = (record.board(), record.recent_boards());
    let is_last_repeat = |next| {
        earlier.iter().filter(|&&seen| seen == next).count() + 1 >= CheckersRecord::OCCURRENCES_TO_DRAW
    };
    let moves_left = (CheckersRecord::QUIET_MOVES_TO_DRAW - record.quiet_moves()).div_ceil(2);
    if is_last_repeat(board) || board.moves().iter().any(|&legal| is_last_repeat(board.after(legal))) {
        Some("One more repeat is a draw".to_owned())
    } else {
        (moves_left <= MOVES_OF_WARNING).then(|| format!("Draw in {}", counted(moves_left as u32, "move")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::util::Dice;

    #[test]
    fn a_square_says_what_is_there_and_what_a_press_would_do() {
        let square = |number| CheckersSquare::new(number).unwrap();
        let mut input = MoveInput::new("B:W14,K23:B9".parse().unwrap());
        assert_eq!(square_name(&input, square(9), true), "Square 9, black man, must jump to 18");
        assert_eq!(square_name(&input, square(9), false), "Square 9, black man");
        input.press(square(9));
        input.press(square(18));
        assert_eq!(
            [9, 14, 18, 23, 27].map(|number| square_name(&input, square(number), true)),
            [
                "Square 9, empty, go back here",
                "Square 14, white man, jumped",
                "Square 18, black man, selected, must jump to 27",
                "Square 23, white king",
                "Square 27, empty, jump here",
            ]
        );
        assert_eq!(describe_board(input.board()), "Black: 9. White: 14, king 23.");
    }

    #[test]
    fn a_repetition_is_announced_from_the_second_time_until_it_draws() {
        let mut record = CheckersRecord::new("B:WK32:BK1".parse().unwrap());
        let warned = ["1-5", "32-28", "5-1", "28-32"].repeat(2).into_iter().map(|text| {
            record.play(text.parse().unwrap()).unwrap();
            draw_warning(&record).is_some()
        });
        assert_eq!(warned.collect_vec(), [false, false, false, true, true, true, true, false]);
    }

    #[test]
    fn the_last_ten_quiet_moves_are_counted_down() {
        let mut record = CheckersRecord::new("B:WK29,K30:BK3,K4".parse().unwrap());
        let (mut dice, mut warnings) = (Dice::new(1), Vec::new());
        while record.ending().is_none() {
            let board = record.board();
            let is_fresh = |&legal: &_| {
                let next = board.after(legal);
                !next.must_jump() && !record.recent_boards().contains(&next)
            };
            record.play(dice.choose(&board.moves().into_iter().filter(is_fresh).collect_vec())).unwrap();
            warnings.push(draw_warning(&record));
        }
        assert_eq!(warnings.iter().position(Option::is_some), Some(59));
        assert_eq!(warnings[59].as_deref(), Some("Draw in 10 moves"));
        assert_eq!(warnings[78..], [Some("Draw in 1 move".to_owned()), None]);
    }
}
