//! The answers about single cards.

use itertools::{Itertools, iproduct};

use crate::analysis::{TOLERANCE, mean};
use crate::game::{Femto, Game, Move, Reveal, Side, Solvable};
use crate::teaching::lab::{AnswerLink, Figure, LabAnswer, precise};
use crate::words::{Message, message};

/// For each card, those that it beats. The rules are asked, by playing each pair.
pub(super) fn beaten(game: Femto) -> Vec<Vec<u8>> {
    let game = Femto::new(*game.pack(), Reveal::Together);
    let (cards, deals) = (game.pack().cards(), game.deals());
    let beats = |mine, theirs| {
        let deal = deals
            .iter()
            .find(|&&deal| game.moves(deal).contains(mine) && game.replies(deal).contains(theirs));
        let result = deal.and_then(|&deal| game.round_result(game.after(deal, mine, theirs)));
        matches!(result, Some((Side::Me, ..)))
    };
    let indices = || 0..cards.len();
    let beaten_by = |mine| indices().filter(move |&theirs| beats(Move::new(mine), Move::new(theirs)));
    indices().map(|mine| beaten_by(mine).map(|theirs| cards[theirs]).collect()).collect()
}

/// For each card, the mean score of the hands that hold it.
pub(super) fn card_scores(game: Femto, hand_scores: &[f64]) -> Vec<f64> {
    let deals = game.deals();
    let holds = |deal, card| game.hand(deal).contains(card);
    let score = |card| {
        mean(deals.iter().zip(hand_scores).filter(|(deal, _)| holds(**deal, card)).map(|(_, score)| *score))
    };
    game.pack().cards().iter().map(score).collect()
}

/// The cards that share the highest merit. None, if all do.
struct TopCards {
    cards: Vec<u8>,
    merit: f64,
}

impl TopCards {
    fn new(game: Femto, merits: &[f64]) -> Self {
        let merit = merits.iter().copied().fold(0.0, f64::max);
        let places = merits.iter().positions(|&other| other > merit - TOLERANCE);
        let cards = places.map(|place| game.pack().cards()[place]).collect_vec();
        Self { cards: if cards.len() == merits.len() { Vec::new() } else { cards }, merit }
    }

    fn answer(self, caption: Message, reason: Message) -> LabAnswer {
        let headline = match &self.cards[..] {
            [] => message!("femto-lab-cards-alike"),
            cards => message!("femto-lab-cards-top", cards = Message::or(cards)),
        };
        LabAnswer { cards: self.cards, ..LabAnswer::new(headline, caption, reason) }
    }
}

pub(super) fn beats_most(game: Femto) -> LabAnswer {
    let (cards, beaten) = (game.pack().cards(), beaten(game));
    let top = TopCards::new(game, &beaten.iter().map(|beaten| beaten.len() as f64).collect_vec());
    let beats = |winner: usize, loser: usize| beaten[winner].contains(&cards[loser]);
    let places = || 0..cards.len();
    let ring = iproduct!(places(), places(), places())
        .find(|&(a, b, c)| beats(a, b) && beats(b, c) && beats(c, a))
        .map(|(a, b, c)| [cards[a], cards[b], cards[c]]);
    let order = match ring {
        Some([a, b, c]) => message!("femto-lab-ring", a, b, c),
        None => message!("femto-lab-no-ring"),
    };
    let caption = message!("femto-lab-beats-count", count = top.merit as u32);
    top.answer(caption, Message::sentences([message!("femto-lab-beats-rule"), order]))
        .showing(Figure::Beats { cards: cards.to_vec(), beaten, ring })
}

pub(super) fn best(game: Femto, hand_scores: &[f64]) -> LabAnswer {
    let scores = card_scores(game, hand_scores);
    let top = TopCards::new(game, &scores);
    let why = top.cards.first().map(|&card| why_best(game, card, &scores));
    let reason = Message::sentences(why.into_iter().chain([message!("femto-lab-card-score")]));
    let caption = message!("femto-lab-scores", score = precise(top.merit));
    LabAnswer { series: scores, ..top.answer(caption, reason) }
}

/// Whom a card beats, and how strong they are.
fn why_best(game: Femto, best: u8, scores: &[f64]) -> Message {
    let cards = game.pack().cards();
    let all_beaten = beaten(game);
    let beaten = &all_beaten[cards.partition_point(|&card| card < best)];
    if beaten.is_empty() {
        return message!("femto-lab-beats-none", best);
    }
    let rivals = || cards.iter().copied().zip(scores.iter().copied()).filter(|&(card, _)| card != best);
    let unbeaten = rivals().filter(|(card, _)| !beaten.contains(card));
    let Some(strongest_unbeaten) = unbeaten.map(|(_, score)| score).reduce(f64::max) else {
        return message!("femto-lab-beats-all", best);
    };
    let stronger = rivals().filter(|&(_, score)| score > strongest_unbeaten + TOLERANCE);
    let stronger = stronger.map(|(card, _)| card).collect_vec();
    let remark = (!stronger.is_empty()).then(|| {
        message!("femto-lab-beats-strongest", count = stronger.len(), cards = Message::and(&stronger))
    });
    Message::sentences(
        [message!("femto-lab-beats-some", best, cards = Message::and(beaten))].into_iter().chain(remark),
    )
}

/// `scores` has the first picker's score after taking each card.
pub(super) fn first_pick(game: Femto, scores: Vec<f64>, route: String) -> LabAnswer {
    let TopCards { cards, merit } = TopCards::new(game, &scores);
    let headline = match merit - 0.5 {
        TOLERANCE.. => message!("femto-lab-yes"),
        lead if lead < -TOLERANCE => message!("femto-lab-no"),
        _ => message!("femto-lab-no-difference"),
    };
    let caption = match &cards[..] {
        [] => message!("femto-lab-pick-any", score = precise(merit)),
        cards => message!("femto-lab-pick", cards = Message::or(cards), score = precise(merit)),
    };
    let reason = message!("femto-lab-pick-why");
    let links = vec![AnswerLink { label: message!("femto-lab-try-picking"), route }];
    LabAnswer { series: scores, links, ..LabAnswer::new(headline, caption, reason) }
}
