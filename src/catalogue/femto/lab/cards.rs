//! The answers about single cards.

use crate::analysis::{TOLERANCE, mean};
use crate::game::{Femto, Game, Move, Reveal, Side, Solvable};
use crate::teaching::lab::{AnswerLink, Duels, Figure, LabAnswer, RatedItem, precise};
use crate::util::listed;

/// For each card, those that it beats. The rules are asked, by playing each pair.
pub(super) fn victims(game: Femto) -> Vec<Vec<u8>> {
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
pub(super) fn powers(game: Femto, scores: &[f64]) -> Vec<f64> {
    let deals = game.deals();
    let holds = |deal, card| game.hand(deal).contains(card);
    let power = |card| {
        mean(deals.iter().zip(scores).filter(|(deal, _)| holds(**deal, card)).map(|(_, score)| *score))
    };
    game.pack().cards().iter().map(power).collect()
}

/// The cards, by some merit from 0 to 1.
struct CardRanking {
    ratings: Vec<RatedItem>,
    /// The places in the pack of those that share the top. None, if all do.
    best: Vec<usize>,
    headline: String,
}

impl CardRanking {
    fn new(game: Femto, merits: &[f64], text: &dyn Fn(f64) -> String) -> Self {
        let (cards, highest) = (game.pack().cards(), merits.iter().copied().fold(0.0, f64::max));
        let mut best: Vec<usize> =
            (0..cards.len()).filter(|&card| merits[card] > highest - TOLERANCE).collect();
        let headline = if best.len() == cards.len() {
            best.clear();
            "All alike".to_owned()
        } else {
            format!("The {}", listed(&best.iter().map(|&card| cards[card]).collect::<Vec<_>>(), "or"))
        };
        let rating = |(card, &value): (usize, &f64)| RatedItem {
            label: cards[card].to_string(),
            value,
            text: text(value),
            is_best: best.contains(&card),
        };
        Self { ratings: merits.iter().enumerate().map(rating).collect(), best, headline }
    }

    fn beside_duels(self, game: Femto, summary: &str, detail: String) -> LabAnswer {
        let cards = game.pack().cards().to_vec();
        let upset = "It wins because the other is more than double.".to_owned();
        let duels = Duels {
            cards,
            victims: victims(game),
            upset,
            summary: summary.to_owned(),
            ratings: self.ratings,
        };
        LabAnswer::new(self.headline, detail).showing(Figure::Duels(duels))
    }
}

pub(super) fn most_wins(game: Femto) -> LabAnswer {
    let (cards, victims) = (game.pack().cards(), victims(game));
    let others = (cards.len() - 1) as f64;
    let shares: Vec<f64> = victims.iter().map(|beaten| beaten.len() as f64 / others).collect();
    let ranking = CardRanking::new(game, &shares, &|share| ((share * others).round() as u32).to_string());
    let beats = |winner: usize, loser: usize| victims[winner].contains(&cards[loser]);
    let places = || 0..cards.len();
    let circle = places().find_map(|a| {
        places()
            .find_map(|b| places().find(|&c| beats(a, b) && beats(b, c) && beats(c, a)).map(|c| [a, b, c]))
    });
    let detail = match circle.map(|circle| circle.map(|place| cards[place])) {
        Some([a, b, c]) => format!(
            "The {a} beats the {b}, which beats the {c}, which beats the {a}. Winning goes round in circles, as in rock, paper, scissors."
        ),
        None => {
            "In this pack winning never goes round in circles: the cards stand in a strict order.".to_owned()
        }
    };
    ranking.beside_duels(game, "Wins", detail)
}

pub(super) fn most_powerful(game: Femto, scores: &[f64]) -> LabAnswer {
    let powers = powers(game, scores);
    let ranking = CardRanking::new(game, &powers, &precise);
    let reason = ranking.best.first().map_or_else(String::new, |&best| why_powerful(game, best, &powers));
    let detail =
        format!("{reason}A card’s score is how often the hands that hold it win, a draw counting half.");
    ranking.beside_duels(game, "Score", detail)
}

/// Whom a card beats, and how strong they are.
fn why_powerful(game: Femto, best: usize, powers: &[f64]) -> String {
    let (cards, beaten) = (game.pack().cards(), &victims(game)[best]);
    if beaten.is_empty() {
        return format!("The {} wins no round at all. ", cards[best]);
    }
    let is_beaten = |card: &usize| beaten.contains(&cards[*card]);
    let rivals = || (0..cards.len()).filter(|&card| card != best);
    let strongest_unbeaten =
        rivals().filter(|card| !is_beaten(card)).map(|card| powers[card]).reduce(f64::max);
    let Some(bar) = strongest_unbeaten else {
        return format!("The {} beats every other card. ", cards[best]);
    };
    let scalps: Vec<u8> =
        rivals().filter(|&card| powers[card] > bar + TOLERANCE).map(|card| cards[card]).collect();
    let company = match &scalps[..] {
        [] => String::new(),
        [rival] => format!(" So it wins against the next strongest card, the {rival}."),
        _ => format!(" So it wins against the next strongest cards, the {}.", listed(&scalps, "and")),
    };
    format!("The {} beats the {}.{company} ", cards[best], listed(beaten, "and"))
}

/// `scores` has the first chooser's score after picking each card.
pub(super) fn first_pick(game: Femto, scores: &[f64], route: String) -> LabAnswer {
    let CardRanking { ratings, headline, .. } = CardRanking::new(game, scores, &precise);
    let detail = format!(
        "Whoever picks first then scores {}. Each bar is their score after taking that card.",
        precise(scores.iter().copied().fold(0.0, f64::max))
    );
    let links = vec![AnswerLink { label: "Try picking first".to_owned(), route }];
    LabAnswer { links, ..LabAnswer::new(headline, detail).showing(Figure::Bars(ratings)) }
}
