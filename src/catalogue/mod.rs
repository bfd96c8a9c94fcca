//! The list of games, and the types that stand for any of them.
//!
//! Shared code sees only [`AnyGame`] and [`SolvableGame`], which are games themselves, so it is compiled once and
//! names no game. What each game supplies is in its folder in `games`.

mod class_codes;
mod forwarding;
mod marks;
mod puzzles;
mod registry;
mod rules_form;
mod rules_link;

pub(crate) use class_codes::{
    ClassCodes, CodeFormat, CodedGame, GameIdentity, has_codes, read_code, write_codes,
};
pub(crate) use marks::BoardMarks;
pub(crate) use puzzles::{MissedWin, Puzzle, PuzzleChapter, Puzzles, Referee, Ruling};
pub(crate) use registry::{
    AnyGame, AnyMove, AnyPosition, GameName, Listed, ListedSolvable, SolvableGame, with_game, with_solvable,
};
pub(crate) use rules_form::RulesForm;
