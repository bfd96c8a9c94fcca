//! Femto's rules and events, in sentences.

use super::comparison::Comparison;
use crate::game::{Action, Femto, FemtoPosition, Game, Move, Place, Reveal, Side, Solvable, Turn, Verb};
use crate::teaching::PlayerNames;
use crate::words::{Message, message};

pub(super) fn rules(game: Femto) -> Vec<Message> {
    let round = match game.reveal() {
        Reveal::Together => message!("femto-rule-together"),
        Reveal::FaceUp => {
            message!("femto-rule-face-up")
        }
    };
    vec![
        message!("femto-rule-pack", pack = game.pack().to_string()),
        round,
        message!("femto-rule-higher", example = examples(game)),
        message!("femto-rule-keep"),
        message!("femto-rule-end"),
    ]
}

/// Both halves of the rule, shown with cards that this pack has.
fn examples(game: Femto) -> Message {
    match Comparison::examples(game)[..] {
        [higher, undercut] => message!(
            "femto-example-both",
            winner = higher.winner(),
            loser = higher.loser(),
            small = undercut.winner(),
            big = undercut.loser()
        ),
        [only] if !only.is_more_than_double() => {
            message!("femto-example-higher")
        }
        _ => message!("femto-example-lower"),
    }
}

pub(super) fn hands(game: Femto, position: FemtoPosition, names: PlayerNames) -> Message {
    let hand = |side| {
        let cards = game.cards(position, side, Place::Hand);
        if cards.is_empty() { message!("femto-no-cards") } else { Message::commas(cards) }
    };
    let [me, them] = Side::BOTH.map(|side| names.label(side));
    message!("femto-hands", me, mine = hand(Side::Me), them, theirs = hand(Side::Them))
}

pub(super) fn turn(game: Femto, before: FemtoPosition, turn: Turn, names: PlayerNames) -> Message {
    let after = game.after(before, turn.me, turn.them);
    let mover = if turn.me == Move::WAIT { Side::Them } else { Side::Me };
    let action = |side| game.action(before, turn[side]);
    if let Some((winner, winning, losing)) = game.round_result(after) {
        let played = |side| {
            Some(message!(
                "femto-played",
                is_you = names.is_you(side),
                name = names.name(side),
                card = action(side)?.number
            ))
        };
        let won = message!("femto-won-round", is_you = names.is_you(winner), name = names.name(winner));
        let reason = match winning {
            _ if winning < losing => message!("femto-won-lower", winning, losing),
            _ if winning == 2 * losing => message!("femto-won-double", winning, losing),
            _ => message!("femto-won-higher", winning, losing),
        };
        return Message::sentences(Side::BOTH.into_iter().filter_map(played).chain([won, reason]));
    }
    let (is_you, name) = (names.is_you(mover), names.name(mover));
    let Action { verb, number: card } = action(mover).expect("one side moves in every turn");
    match game.round_result(before) {
        Some((_, winning, losing)) => {
            let (given, other) = (winning + losing - card, names.name(!mover));
            let kept =
                message!("femto-kept", is_you, name, card, given, other, is_other_you = names.is_you(!mover));
            let sequel = match game.margin(after) {
                Some(_) => message!("femto-out-of-cards", is_you, name),
                None => names.points(game.totals(after)),
            };
            Message::sentences([kept, sequel])
        }
        None if verb == Verb::Pick => message!("femto-picked", is_you, name, card),
        None => message!("femto-led", is_you, name, card),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_cite_only_cards_in_the_pack() {
        for (pack, expected) in [
            ("2 3 4 5 6 7 8 10", message!("femto-example-both", winner = 10, loser = 6, small = 3, big = 10)),
            (
                "5 7 9 13 16 18 20 24",
                message!("femto-example-both", winner = 24, loser = 13, small = 7, big = 24),
            ),
            ("5 6 7 8", message!("femto-example-higher")),
            ("1 3 9 27", message!("femto-example-lower")),
        ] {
            assert_eq!(examples(Femto::new(pack.parse().unwrap(), Reveal::Together)), expected);
        }
    }
}
