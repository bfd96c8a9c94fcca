//! How the coach's sentences name players, moves, turns and results.

use super::ideas::Ideas;
use crate::game::{History, Move, Side, Solvable, Verb};
use crate::teaching::names::PlayerNames;
use crate::util::Keyword;
use crate::words::{Message, MessageValue, message};

/// The values `is_you` and `name`, for a sentence about one player.
pub(crate) fn who(names: PlayerNames, side: Side) -> (bool, Message) {
    (names.is_you(side), names.name(side))
}

/// The values `you`, `name` and `rival`, for a sentence about one player and the other.
pub(crate) fn players(names: PlayerNames, side: Side) -> (&'static str, Message, Message) {
    let you = match (names.is_you(side), names.is_you(!side)) {
        (true, _) => "name",
        (false, true) => "rival",
        (false, false) => "nobody",
    };
    (you, names.name(side), names.name(!side))
}

/// `your 7`, `Fembot’s 2 and 10`.
pub(crate) fn cards_of(names: PlayerNames, side: Side, cards: impl MessageValue) -> Message {
    let (is_you, name) = who(names, side);
    message!("coach-cards", is_you, name, cards)
}

/// The values `verb` and `number`, for a sentence about a move.
fn verb_and_number<G: Solvable>(game: G, position: G::Position, chosen: Move) -> (&'static str, u8) {
    game.action(position, chosen).map_or(("wait", 0), |action| (action.verb.word(), action.number))
}

/// The card or count that names a move. Waiting has none, and counts as 0.
pub(crate) fn number<G: Solvable>(game: G, position: G::Position, chosen: Move) -> u8 {
    verb_and_number(game, position, chosen).1
}

/// `playing 7`, `taking 2`, or `waiting`.
pub(crate) fn doing<G: Solvable>(game: G, position: G::Position, chosen: Move) -> Message {
    let (verb, number) = verb_and_number(game, position, chosen);
    message!("coach-doing", verb, number)
}

/// `Lose on purpose: play 5`.
pub(super) fn advice<G: Solvable>(reason: Message, game: G, position: G::Position, better: Move) -> Message {
    let (verb, number) = verb_and_number(game, position, better);
    message!("coach-advice", reason, verb, number)
}

/// What a turn is counted in, and its number. Picks and rounds are counted apart, and a round may take
/// several turns.
pub(super) fn unit_and_number<G: Solvable>(history: &History<G>, turn: usize) -> (&'static str, usize) {
    let unit_of = |turn| {
        let action = |side| history.game.action(history.view_at(turn, side), history.turns()[turn][side]);
        match Side::BOTH.into_iter().find_map(action).map(|action| action.verb) {
            Some(Verb::Play | Verb::Keep) => "round",
            Some(Verb::Pick) => "turn",
            Some(Verb::Take) | None => "move",
        }
    };
    let begins_one = |&earlier: &usize| history.game.slot(history.at(earlier)).is_some();
    let alike = (0..=turn).rev().take_while(|&earlier| unit_of(earlier) == unit_of(turn));
    (unit_of(turn), alike.filter(begins_one).count().max(1))
}

/// `round 2`.
pub(crate) fn turn_name<G: Solvable>(history: &History<G>, turn: usize) -> Message {
    let (unit, number) = unit_and_number(history, turn);
    message!("coach-turn", unit, number)
}

/// How a game that is over came out.
pub(crate) struct FinalResult {
    pub winner: Option<Side>,
    /// The higher total first, in a game that has points.
    pub points: Option<[i32; 2]>,
}

impl FinalResult {
    pub fn of<G: Ideas>(game: G, end: G::Position) -> Self {
        let margin = game.margin(end).filter(|&margin| margin != 0);
        let winner = margin.map(|margin| if margin > 0 { Side::Me } else { Side::Them });
        let first = winner.unwrap_or(Side::Me);
        Self { winner, points: game.score_line(end).map(|points| [points[first], points[!first]]) }
    }

    /// `You win, 23–17.`
    pub(super) fn sentence(&self, names: PlayerNames) -> Message {
        match (self.winner.map(|winner| who(names, winner)), self.points) {
            (Some((is_you, name)), Some([most, fewest])) => {
                message!("coach-ends-in-win-on-points", is_you, name, most, fewest)
            }
            (Some((is_you, name)), None) => message!("coach-ends-in-win", is_you, name),
            (None, Some([points, _])) => message!("coach-ends-in-draw-on-points", points),
            (None, None) => message!("coach-ends-in-draw"),
        }
    }
}
