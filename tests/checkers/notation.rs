use femto_matchsticks::game::Game;
use femto_matchsticks::game::checkers::*;

use crate::support::*;

#[test]
fn squares_are_numbered_from_blacks_side() {
    let place = |number| (square(number).row(), square(number).column());
    assert_eq!([1, 4, 5, 29, 32].map(place), [(0, 1), (0, 7), (1, 0), (7, 0), (7, 6)]);
    assert!(
        CheckersSquare::all().all(|square| CheckersSquare::at(square.row(), square.column()) == Some(square))
    );
    assert_eq!([CheckersSquare::new(0), CheckersSquare::new(33), CheckersSquare::at(0, 0)], [None; 3]);
}

#[test]
fn a_position_is_read_as_people_write_it() {
    assert_eq!(board(START), CheckersBoard::default());
    for text in ["B:W18,K27:B1-3", "b:b3,2,1:wk27,18.", " ? : W 18, K27, : B 01 - 03 ", "Ｂ：W18，K27：B１–3"]
    {
        assert_eq!(board(text).to_string(), "B:W18,K27:B1,2,3", "{text}");
    }
    assert_eq!(board("W:W1,K5-6:B29").to_string(), "W:WK1,K5,K6:BK29");
    assert_eq!(board("B:W18:B").to_string(), "B:W18:B");
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    for (text, cause) in [
        ("B:W9,33:B9", "“33” is not a square: squares are numbered 1 to 32."),
        ("B:W9:B9", "Square 9 has two pieces on it."),
        ("B:W20-32:B1", "White has 13 pieces, and a side has at most 12."),
        ("B:W:B", "The board has no pieces on it."),
        ("B:W9:W10", "“B:W9:W10” is not a position: one looks like B:W21,22,K30:B1-12."),
        ("X:W9:B1", "“X:W9:B1” is not a position: one looks like B:W21,22,K30:B1-12."),
    ] {
        assert_eq!(text.parse::<CheckersBoard>().unwrap_err().to_string(), cause);
    }
}

#[test]
fn a_move_is_read_as_people_write_it() {
    for text in ["9-13", "09-13", "9x13", " 9 – 13"] {
        assert_eq!(board(START).parse_move(text).unwrap().to_string(), "9-13");
    }
    for text in ["1x26", "1:26", "1X10X17X26", "1x17x26", "1-26"] {
        assert_eq!(board("B:W6,14,22:B1").parse_move(text).unwrap().to_string(), "1x10x17x26");
    }
}

#[test]
fn a_jump_is_short_unless_that_is_ambiguous() {
    let short = |fen, text| board(fen).short_notation(board(fen).parse_move(text).unwrap());
    assert_eq!(short("B:W14,23:B9", "9x18x27"), "9x27");
    assert_eq!(short("B:W14,15,22,23:B10", "10x19x26"), "10x19x26");
    assert_eq!(short("B:W14,15,22,23:BK10", "10x10"), "10x10");
}

#[test]
fn an_illegal_move_is_refused_with_its_cause() {
    for (fen, text, cause) in [
        (START, "22-18", "It is Black’s turn, and Black has no piece on 22."),
        (START, "11-18", "The piece on 11 cannot move to 18."),
        (START, "11", "“11” is not a move: one looks like 11-15 or 26x17x10."),
        ("B:W14,23:B1,9", "1-5", "A jump is compulsory, such as 9x18x27."),
        ("B:W14,23:B9", "9x18", "The jump must be carried on, as in 9x18x27."),
        ("B:W14,15,22,23:B10", "10x26", "It could mean 10x17x26 or 10x19x26."),
        ("B:W18:B", "1-5", "The game is already over."),
    ] {
        assert_eq!(board(fen).parse_move(text).unwrap_err().to_string(), cause);
    }
    for text in ["1-2", "9x27", "9x18x9", "9x18x22", "4-9", ""] {
        assert!(text.parse::<CheckersMove>().is_err(), "{text}");
    }
}

#[test]
fn whatever_is_written_reads_back() {
    let mut chance = Chance::new(3);
    for _ in 0..3000 {
        let board = chance.board(12);
        assert_eq!(board.to_string().parse(), Ok(board));
        for legal in board.moves() {
            assert_eq!(
                (legal.to_string().parse(), board.parse_move(&legal.to_string())),
                (Ok(legal), Ok(legal))
            );
            assert_eq!(
                board.after(board.parse_move(&board.short_notation(legal)).unwrap()),
                board.after(legal)
            );
        }
    }
}

#[test]
fn a_record_is_serialised_as_text_and_checked_when_it_is_read() {
    let mut record = game("B:W14,23,30:B9", "9x27");
    record.agree_draw();
    let json = r#"{"start":"B:W14,23,30:B9","moves":["9x18x27"],"declared":"Agreement"}"#;
    assert_eq!(serde_json::to_string(&record).unwrap(), json);
    assert_eq!(serde_json::from_str::<CheckersRecord>(json).unwrap(), record);
    let illegal = serde_json::from_str::<CheckersRecord>(&json.replace("9x18x27", "9-13"));
    assert!(illegal.unwrap_err().to_string().starts_with("A jump is compulsory"));

    let message = (record, Checkers::WAIT);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&message).unwrap()), Ok(message));
}
