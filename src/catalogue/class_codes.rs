//! The codes in which a class hands in its games, whichever game they are of.

use super::registry::{AnyGame, SolvableGame, with_solvable};
use crate::game::History;
use crate::teaching::lab::{CodeError, PackedChoice, SpokenCode};

/// A game that came out of a code.
#[derive(Clone)]
pub(crate) struct CodedGame {
    /// With the rules, this is the same in every code that holds this game, and tells it from one that went
    /// just the same way on another device: the code's tag, the game's place in the code, and its moves.
    pub identity: (usize, usize, Vec<PackedChoice>),
    pub history: History<SolvableGame>,
}

type GameWithId = (u64, History<AnyGame>);

pub(crate) struct CodeFormat {
    pub write: fn(&[GameWithId]) -> Vec<SpokenCode>,
    pub read: fn(&SpokenCode) -> Result<Vec<CodedGame>, CodeError>,
}

pub(crate) trait ClassCodes: Sized {
    /// A version 1 code does not say which game it holds, so only one game can have them.
    fn code_format(self) -> Option<CodeFormat> {
        None
    }
}

fn format_of(rules: SolvableGame) -> Option<CodeFormat> {
    with_solvable!(rules, game => game.code_format())
}

fn format() -> CodeFormat {
    SolvableGame::standard().find_map(format_of).expect("one game has codes")
}

pub(crate) fn has_codes(rules: AnyGame) -> bool {
    rules.solvable().and_then(format_of).is_some()
}

/// Codes for games that were played to their end, oldest first. Adding games never moves an earlier one to another
/// code or place.
pub(crate) fn write_codes(games: &[GameWithId]) -> Vec<SpokenCode> {
    (format().write)(games)
}

/// Replays a code through the rules.
pub(crate) fn read_code(code: &SpokenCode) -> Result<Vec<CodedGame>, CodeError> {
    (format().read)(code)
}
