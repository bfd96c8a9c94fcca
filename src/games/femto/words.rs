//! Femto's rules and events, in sentences.

use itertools::join;

use super::comparison::Comparison;
use crate::game::{Femto, FemtoPosition, Game, Move, Place, Reveal, Side, Solvable, Turn, Verb};
use crate::teaching::PlayerNames;

pub(super) fn rules(game: Femto) -> Vec<String> {
    let round = match game.reveal() {
        Reveal::Together => "You each choose a card in secret, and show them together.",
        Reveal::FaceUp => {
            "One of you leads a card face up, and the other answers. The round’s winner leads next."
        }
    };
    vec![
        format!("The pack is {}. You each hold half, in full view.", game.pack()),
        round.to_owned(),
        format!("The higher card wins, unless it is more than double. {}", examples(game)),
        "The winner keeps either card as points. The loser takes the other into their hand.".to_owned(),
        "When a hand is empty, the most points wins.".to_owned(),
    ]
}

/// Both halves of the rule, shown with cards that this pack has.
fn examples(game: Femto) -> String {
    let beats = |pair: Comparison| format!("{} beats {}", pair.winner(), pair.loser());
    match Comparison::examples(game)[..] {
        [higher, undercut] => format!("So {}, but {}.", beats(higher), beats(undercut)),
        [only] if !only.is_more_than_double() => {
            "In this pack no card is that big, so the higher always wins.".to_owned()
        }
        _ => "In this pack the gaps are so wide that the lower always wins.".to_owned(),
    }
}

pub(super) fn hands(game: Femto, position: FemtoPosition, names: PlayerNames) -> String {
    let hand = |side| {
        let cards = game.cards(position, side, Place::Hand);
        let listed = if cards.is_empty() { "none".to_owned() } else { join(cards, ", ") };
        format!("{} {listed}", names.of(side))
    };
    format!("Hands: {}; {}.", hand(Side::Me), hand(Side::Them))
}

pub(super) fn turn(game: Femto, before: FemtoPosition, turn: Turn, names: PlayerNames) -> String {
    let after = game.after(before, turn.me, turn.them);
    let mover = if turn.me == Move::WAIT { Side::Them } else { Side::Me };
    let action = |side| game.action(before, turn[side]);
    if let Some((winner, winning, losing)) = game.round_result(after) {
        let played = |side| Some(format!("{} played {}.", names.subject(side), action(side)?.number));
        let cards = join(Side::BOTH.into_iter().filter_map(played), " ");
        let reason = match winning {
            _ if winning < losing => format!("{losing} is more than twice {winning}"),
            _ if winning == 2 * losing => "exactly double still wins".to_owned(),
            _ => "it is higher, and not more than double".to_owned(),
        };
        return format!(
            "{cards} {} won the round. {winning} beats {losing}: {reason}.",
            names.subject(winner)
        );
    }
    let (who, action) = (names.subject(mover), action(mover).expect("one side moves in every turn"));
    match game.round_result(before) {
        Some((_, winning, losing)) => {
            let (kept, given) = (action.number, winning + losing - action.number);
            let sequel = match game.margin(after) {
                Some(_) => format!("{who} ran out of cards."),
                None => names.points(game.totals(after)),
            };
            format!("{who} kept {kept} and gave {} the {given}. {sequel}", names.of(!mover))
        }
        None if action.verb == Verb::Pick => format!("{who} picked the {}.", action.number),
        None => format!("{who} led the {}.", action.number),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_cite_only_cards_in_the_pack() {
        for (pack, expected) in [
            ("2 3 4 5 6 7 8 10", "So 10 beats 6, but 3 beats 10."),
            ("5 7 9 13 16 18 20 24", "So 24 beats 13, but 7 beats 24."),
            ("5 6 7 8", "the higher always wins."),
            ("1 3 9 27", "the lower always wins."),
        ] {
            assert!(
                examples(Femto::new(pack.parse().unwrap(), Reveal::Together)).ends_with(expected),
                "{pack}"
            );
        }
    }
}
