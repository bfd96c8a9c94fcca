//! The grammar that the coach's sentences share.

use std::cmp::Ordering;

use super::ideas::Ideas;
use crate::game::{Action, Move, Side, Solvable, Verb};
use crate::teaching::names::PlayerNames;
use crate::util::Keyword;

/// `played 7`, `took 2`.
pub(super) fn did(action: Action) -> String {
    let verb = match action.verb {
        Verb::Play => "played",
        Verb::Keep => "kept",
        Verb::Pick => "picked",
        Verb::Take => "took",
    };
    format!("{verb} {}", action.number)
}

/// `playing 7`, `taking 2`, or `waiting`.
pub(crate) fn doing<G: Solvable>(game: G, position: G::Position, chosen: Move) -> String {
    match game.action(position, chosen) {
        Some(action) => format!("{}ing {}", action.verb.word().trim_end_matches('e'), action.number),
        None => "waiting".to_owned(),
    }
}

/// The card or count that names a move. Waiting has none, and counts as 0.
pub(crate) fn number<G: Solvable>(game: G, position: G::Position, chosen: Move) -> u8 {
    game.action(position, chosen).map_or(0, |action| action.number)
}

/// What the turns of a game are counted in.
pub(super) fn unit(verb: Verb) -> &'static str {
    match verb {
        Verb::Play | Verb::Keep => "round",
        Verb::Pick => "turn",
        Verb::Take => "move",
    }
}

/// `you win 23–17`, `Fembot wins` or `it is a draw, 20–20`, for a game that is over.
pub(crate) fn result<G: Ideas>(game: G, end: G::Position, names: PlayerNames) -> String {
    let (verdict, first) = match game.margin(end).cmp(&Some(0)) {
        Ordering::Greater => (names.does(Side::Me, "win"), Side::Me),
        Ordering::Less => (names.does(Side::Them, "win"), Side::Them),
        Ordering::Equal => ("it is a draw".to_owned(), Side::Me),
    };
    match game.score_line(end) {
        Some(points) => format!("{verdict}, {}–{}", points[first], points[!first]),
        None => verdict,
    }
}

/// `play 7`, `take 2`, or `wait`.
pub(super) fn instruction<G: Solvable>(game: G, position: G::Position, chosen: Move) -> String {
    game.action(position, chosen)
        .map_or_else(|| "wait".to_owned(), |action| action.to_string().to_lowercase())
}
