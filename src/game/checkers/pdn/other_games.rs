//! Recognises the other games that are kept in PDN, so that they are refused by name.

use super::error::PdnCause;
use crate::util::excerpt;

const INTERNATIONAL: &str = "10×10 international draughts";

/// Each one's `GameType`, the word for it in a `Variant`, and its name.
const OTHER_GAMES: [(&str, &str, &str); 14] = [
    ("0", "chess", "chess"),
    ("20", "international", INTERNATIONAL),
    ("22", "italian", "Italian draughts"),
    ("23", "pool", "American pool checkers"),
    ("24", "spanish", "Spanish draughts"),
    ("25", "russian", "Russian draughts"),
    ("26", "brazilian", "Brazilian draughts"),
    ("27", "canadian", "12×12 Canadian draughts"),
    ("28", "portuguese", "Portuguese draughts"),
    ("29", "czech", "Czech draughts"),
    ("30", "turkish", "Turkish draughts"),
    ("31", "thai", "Thai draughts"),
    ("40", "frisian", "Frisian draughts"),
    ("41", "spantsiretti", "Spantsiretti draughts"),
];

fn other_game(kind: &'static str, sign: &str) -> PdnCause {
    PdnCause::OtherGame { kind, sign: excerpt(sign) }
}

/// Refuses the game that a `GameType` tag names, unless it is ours.
pub(super) fn named_by_type(game_type: &str) -> Result<(), PdnCause> {
    let number = game_type.split(',').next().unwrap_or_default().trim().to_ascii_lowercase();
    if ["21", "english", "checkers"].contains(&&*number) {
        return Ok(());
    }
    let kind =
        OTHER_GAMES.into_iter().find(|other| other.0 == number).map_or("another game", |other| other.2);
    Err(other_game(kind, &format!("GameType {game_type}")))
}

/// The same for a `Variant` tag, if it names any game that is known here.
pub(super) fn named_by_variant(variant: &str) -> Option<Result<(), PdnCause>> {
    let name = variant.to_ascii_lowercase();
    match OTHER_GAMES.into_iter().find(|(_, word, _)| name.contains(word)) {
        Some((.., kind)) => Some(Err(other_game(kind, &format!("Variant {variant}")))),
        None => {
            (name.contains("english") || name.contains("american") || name == "checkers").then_some(Ok(()))
        }
    }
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
