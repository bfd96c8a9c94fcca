//! The codes in which a class hands in its games, whichever game they are of.

use super::registry::{AnyGame, SolvableGame, with_solvable};
use crate::game::History;
use crate::teaching::lab::{CodeError, PackedChoice, SpokenCode};

/// With the rules, this is the same in every code that holds a game, whichever others were chosen with it. It is
/// the code's tag, how many games before it in the code went just the same way, and its moves.
pub(crate) type GameIdentity = (usize, usize, Vec<PackedChoice>);

/// A game that came out of a code.
#[derive(Clone)]
pub(crate) struct CodedGame {
    pub identity: GameIdentity,
    pub history: History<SolvableGame>,
}

type GameWithId = (u64, History<AnyGame>);
type WriteCodes = fn(&[GameWithId], &dyn Fn(u64) -> bool) -> Vec<SpokenCode>;

pub(crate) struct CodeFormat {
    pub write: WriteCodes,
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

/// Codes for the chosen ones among games that were played to their end, oldest first. Every game keeps the tag
/// that it would have if all were chosen, and adding games changes no earlier one's.
pub(crate) fn write_codes(games: &[GameWithId], is_chosen: impl Fn(u64) -> bool) -> Vec<SpokenCode> {
    (format().write)(games, &is_chosen)
}

/// Replays a code through the rules.
pub(crate) fn read_code(code: &SpokenCode) -> Result<Vec<CodedGame>, CodeError> {
    (format().read)(code)
}
