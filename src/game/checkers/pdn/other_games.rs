//! Recognises the other games that are kept in PDN, so that they are refused by name.

use super::error::PdnCause;
use crate::util::excerpt;

const INTERNATIONAL: &str = "10×10 international draughts";

fn other_game(kind: &'static str, sign: &str) -> PdnCause {
    PdnCause::OtherGame { kind, sign: excerpt(sign) }
}

/// The game that a `GameType` tag names, unless it is ours.
pub(super) fn named_by(game_type: &str) -> Option<PdnCause> {
    let kind = match game_type.split(',').next()?.trim().to_ascii_lowercase().as_str() {
        "21" | "english" | "checkers" => return None,
        "0" => "chess",
        "20" => INTERNATIONAL,
        "22" => "Italian draughts",
        "23" => "American pool checkers",
        "24" => "Spanish draughts",
        "25" => "Russian draughts",
        "26" => "Brazilian draughts",
        "27" => "12×12 Canadian draughts",
        "28" => "Portuguese draughts",
        "29" => "Czech draughts",
        "30" => "Turkish draughts",
        "31" => "Thai draughts",
        "40" => "Frisian draughts",
        "41" => "Spantsiretti draughts",
        _ => "another game",
    };
    Some(other_game(kind, &format!("GameType {game_type}")))
}

/// The game that a move or a position suggests, if it has a square beyond our board.
pub(super) fn suggested_by_squares(text: &str) -> Option<PdnCause> {
    let squares = text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<u8>().ok());
    match squares.max()? {
        highest @ 33..=50 => Some(other_game(INTERNATIONAL, &format!("square {highest}"))),
        highest @ 51..=72 => Some(other_game("12×12 Canadian draughts", &format!("square {highest}"))),
        _ => None,
    }
}

pub(super) fn suggested_by_letters(lettered_move: &str) -> PdnCause {
    other_game("a kind of draughts with lettered squares, such as Russian", lettered_move)
}
