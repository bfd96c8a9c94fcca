//! The board in words.

use super::move_input::MoveInput;
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersPiece, CheckersRecord, CheckersSquare};
use crate::words::{Message, message};

/// The draw by quiet moves is announced when each side has this many left.
const MOVES_OF_WARNING: usize = 10;

/// Such as `Square 11, black man, can move to 15 or 16`. The last part is given only to whoever may move.
pub(crate) fn square_name(input: &MoveInput, square: CheckersSquare, may_move: bool) -> Message {
    let contents = input.piece(square).map_or(message!("checkers-empty"), piece_name);
    let must_jump = input.board().must_jump();
    let onward = |landings| message!("checkers-onward", must_jump, squares = any_of(landings));
    let first_landings = input.first_landings(square);
    let role = match square {
        _ if !may_move => vec![],
        _ if input.selected() == Some(square) => {
            vec![message!("checkers-selected"), onward(input.landings())]
        }
        _ if input.landings().contains(&square) => vec![message!("checkers-land-here", must_jump)],
        _ if input.jumped().contains(&square) => vec![message!("checkers-jumped")],
        _ if input.path().contains(&square) => vec![message!("checkers-back-here")],
        _ if first_landings.is_empty() => vec![],
        _ => vec![onward(first_landings)],
    };
    Message::commas([message!("checkers-square", square = square.number()), contents].into_iter().chain(role))
}

/// What a chosen piece is waiting for.
pub(crate) fn ask_for_landing(input: &MoveInput) -> Option<Message> {
    Some(message!(
        "checkers-from-to",
        square = input.selected()?.number(),
        squares = any_of(input.landings())
    ))
}

fn any_of(squares: Vec<CheckersSquare>) -> Message {
    Message::or(squares.into_iter().map(CheckersSquare::number))
}

pub(crate) fn piece_name(CheckersPiece { colour, is_king }: CheckersPiece) -> Message {
    let is_black = colour == CheckersColour::Black;
    if is_king { message!("checkers-king", is_black) } else { message!("checkers-man", is_black) }
}

pub(crate) fn colour_name(colour: CheckersColour) -> Message {
    message!("checkers-colour", is_black = colour == CheckersColour::Black)
}

/// Every piece, for a board that is only a picture.
pub(crate) fn describe_board(board: CheckersBoard) -> Message {
    Message::sentences([CheckersColour::Black, CheckersColour::White].map(|colour| {
        let places = CheckersSquare::all().filter_map(|square| {
            let piece = board.piece(square).filter(|piece| piece.colour == colour)?;
            Some(message!("checkers-place", is_king = piece.is_king, square = square.number()))
        });
        message!(
            "checkers-side",
            colour = colour_name(colour),
            count = board.count(colour),
            places = Message::commas(places)
        )
    }))
}

/// A caption, if one of the two rules is about to draw the game.
pub(crate) fn draw_warning(record: &CheckersRecord) -> Option<Message> {
    if record.ending().is_some() {
        return None;
    }
    let (board, earlier) = (record.board(), record.recent_boards());
    let is_last_repeat = |next| {
        earlier.iter().filter(|&&seen| seen == next).count() + 1 >= CheckersRecord::OCCURRENCES_TO_DRAW
    };
    let moves_left = (CheckersRecord::QUIET_MOVES_TO_DRAW - record.quiet_moves()).div_ceil(2);
    if is_last_repeat(board) || board.moves().iter().any(|&legal| is_last_repeat(board.after(legal))) {
        Some(message!("checkers-last-repeat"))
    } else {
        (moves_left <= MOVES_OF_WARNING).then(|| message!("checkers-draw-in", moves = moves_left))
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::util::Dice;

    #[test]
    fn a_square_says_what_is_there_and_what_a_press_would_do() {
        let square = |number| CheckersSquare::new(number).unwrap();
        let mut input = MoveInput::new("B:W14,K23:B9".parse().unwrap());
        assert_eq!(square_name(&input, square(9), true).english(), "Square 9, black man, must jump to 18");
        assert_eq!(square_name(&input, square(9), false).english(), "Square 9, black man");
        input.press(square(9));
        input.press(square(18));
        assert_eq!(
            [9, 14, 18, 23, 27].map(|number| square_name(&input, square(number), true).english()),
            [
                "Square 9, empty, go back here",
                "Square 14, white man, jumped",
                "Square 18, black man, selected, must jump to 27",
                "Square 23, white king",
                "Square 27, empty, jump here",
            ]
        );
        assert_eq!(describe_board(input.board()).english(), "Black: 9. White: 14, king 23.");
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
        assert_eq!(warnings[59], Some(message!("checkers-draw-in", moves = 10)));
        assert_eq!(warnings[78..], [Some(message!("checkers-draw-in", moves = 1)), None]);
    }
}
