//! What the lab takes from a finished game.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use itertools::{Itertools, join};

use super::parts::{BEST_CARD, DRAFT, EVERY_HAND, HAND_COUNT, LEAD, LENGTH, TOTAL};
use crate::game::{BySide, Femto, Game, History, Move, Reveal, Side};
use crate::teaching::lab::{Observation, Quantity};
use crate::util::Ordered;
use crate::words::message;

pub(super) const DETAILS: [&str; 4] = ["losing_total", "winning_hand", "losing_hand", "deal"];

pub(super) fn quantities(game: Femto) -> Vec<Quantity> {
    let size = game.pack().cards().len() as u32;
    vec![
        Quantity {
            part: LENGTH,
            column: "rounds",
            name: message!("femto-lab-rounds-name"),
            title: message!("femto-lab-rounds"),
            counted: |games| message!("lab-results-games", games),
            headings: &["rounds", "number of rounds"],
            // Each round takes one card from its winner's hand, and the last card is never kept.
            possible: (size / 2..size).into_tree(),
        },
        Quantity {
            part: TOTAL,
            column: "winning_total",
            name: message!("femto-lab-total-name"),
            title: message!("femto-lab-total"),
            counted: |games| message!("femto-lab-decided-games", games),
            headings: &["winning total", "winning totals", "winners total"],
            possible: winning_totals(game),
        },
    ]
}

/// A game ends when one side has kept half the pack, and the other fewer. Every such ending can happen, since
/// it can always be played backwards to a deal.
fn winning_totals(game: Femto) -> BTreeSet<u32> {
    let cards = game.pack().cards().iter().copied().map(u32::from).collect_vec();
    let mut totals = BTreeSet::new();
    for half in cards.iter().copied().combinations(cards.len() / 2) {
        let mut sums = vec![0];
        for card in cards.iter().filter(|card| !half.contains(card)) {
            sums.extend(sums.iter().map(|sum| sum + card).collect_vec());
        }
        // The last sum is of all the other half.
        sums.pop();
        let full: u32 = half.iter().sum();
        totals.extend(sums.iter().any(|&sum| sum < full).then_some(full));
        totals.extend(sums.into_iter().filter(|&sum| sum > full));
    }
    totals
}

/// The same game from the side that moves first or, if both move at once, that is dealt the lowest card. So
/// both players' records of one game become the same.
pub(super) fn from_first_seat(history: &History<Femto>) -> History<Femto> {
    let (game, start) = (history.game, history.at(0));
    let is_first =
        game.moves(start).contains(Move::new(0)) || game.moves(game.flip(start)).contains(Move::WAIT);
    if is_first {
        return history.clone();
    }
    let mut flipped = History::new(game, game.flip(start));
    for turn in history.turns() {
        flipped.push(turn.flipped());
    }
    flipped
}

/// The hands as the first round begins.
fn starting_hands(history: &History<Femto>) -> BySide<Vec<u8>> {
    let game = history.game;
    let picks = history.positions().iter().take_while(|&&position| game.is_picking(position)).count();
    BySide::from_fn(|side| game.hand(history.view_at(picks, side)))
}

/// How many hands come before this one in dictionary order.
pub(super) fn place_of_hand(game: Femto, hand: &[u8]) -> usize {
    let choose =
        |from: usize, count: usize| (0..count).fold(1, |ways, taken| ways * (from - taken) / (taken + 1));
    let (cards, mut needed, mut before) = (game.pack().cards(), hand.len(), 0);
    for (index, card) in cards.iter().enumerate() {
        if hand.contains(card) {
            needed -= 1;
        } else if needed > 0 {
            before += choose(cards.len() - index - 1, needed - 1);
        }
    }
    before
}

pub(super) fn observe(history: &History<Femto>) -> Vec<Observation> {
    let history = from_first_seat(history);
    let (game, ending) = (history.game, history.position());
    let totals = game.totals(ending);
    let (score, leader_result) = match totals.me.cmp(&totals.them) {
        Ordering::Greater => (1.0, 0),
        Ordering::Equal => (0.5, 1),
        Ordering::Less => (0.0, 2),
    };
    let mut seen = vec![Observation::of_value(LENGTH, game.rounds_played(ending) as u32)];
    if totals.me != totals.them {
        seen.push(Observation::of_value(TOTAL, totals.me.max(totals.them) as u32));
    }
    // The other answers are about hands that are dealt.
    if game.is_picking(history.at(0)) {
        seen.push(Observation { part: DRAFT, key: history.turns()[0].me.index() as u32, score });
        return seen;
    }
    let (hands, is_face_up) = (starting_hands(&history), game.reveal() == Reveal::FaceUp);
    seen.extend(is_face_up.then(|| Observation::of_value(LEAD, leader_result)));
    for (side, score) in [(Side::Me, score), (Side::Them, 1.0 - score)] {
        let key = place_of_hand(game, &hands[side]) as u32;
        seen.push(Observation::of_value(HAND_COUNT, key));
        // Face up, the exact scores are the leader's.
        if side == Side::Me || !is_face_up {
            seen.push(Observation { part: EVERY_HAND, key, score });
            let held = game.pack().cards().iter().positions(|card| hands[side].contains(card));
            seen.extend(held.map(|place| Observation { part: BEST_CARD, key: place as u32, score }));
        }
    }
    seen
}

/// The cells under [`DETAILS`]. In a draw, the first seat stands in for the winner.
pub(super) fn details(history: &History<Femto>) -> [String; 4] {
    let (totals, hands) = (history.game.totals(history.position()), starting_hands(history));
    let winner = if totals.me >= totals.them { Side::Me } else { Side::Them };
    let deal = if history.game.is_picking(history.at(0)) { "draft" } else { "shuffle" };
    [totals[!winner].to_string(), join(&hands[winner], " "), join(&hands[!winner], " "), deal.to_owned()]
}
