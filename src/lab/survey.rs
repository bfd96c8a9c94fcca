use serde::{Deserialize, Serialize};

use crate::analysis::{BestReply, MatchUp, Strategy, TOLERANCE, each_ending, mean};
use crate::game::{Femto, Game};

/// How a pack plays when both sides use one strategy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Survey {
    /// Each deal's score.
    pub scores: Vec<f64>,
    /// The chance of each number of rounds, by index.
    pub lengths: Vec<f64>,
    /// The chance of each winning total, by index, among the games that someone wins.
    pub totals: Vec<f64>,
    pub draws: f64,
    /// The deal with the highest score: the first, if several tie.
    pub strongest: u32,
    /// What the best reply to the strategy scores against that hand.
    pub reply_score: f64,
    /// The card that the best reply opens with, unless it has to wait for a lead.
    pub reply_card: Option<u8>,
}

impl Survey {
    pub fn new(game: Femto, strategy: &dyn Strategy<Femto>) -> Self {
        let deals = game.deals();
        // Each table is dropped before the next is built, which is what lets 12 cards fit.
        let scores: Vec<f64> = {
            let mut match_up = MatchUp::new(game, strategy, strategy);
            deals.iter().map(|&deal| match_up.score(deal)).collect()
        };

        let (mut lengths, mut totals, mut draws) = (Vec::new(), Vec::new(), 0.0);
        each_ending(game, &deals, strategy, &mut |ending, rounds, chance| {
            let points = game.totals(ending);
            add_at(&mut lengths, rounds, chance);
            if points.me == points.them {
                draws += chance;
            } else {
                add_at(&mut totals, points.me.max(points.them) as usize, chance);
            }
        });
        totals.iter_mut().for_each(|chance| *chance /= 1.0 - draws);

        let highest = scores.iter().copied().fold(0.0, f64::max);
        let strongest = scores.iter().position(|&score| score > highest - TOLERANCE).unwrap_or(0);
        let (reply, facing) = (BestReply::new(game, strategy), game.flip(deals[strongest]));
        let reply_score = reply.score(facing);
        let reply_card = game.action(facing, reply.odds(facing).pick(0.0)).map(|action| action.number);
        Self { scores, lengths, totals, draws, strongest: strongest as u32, reply_score, reply_card }
    }

    pub fn mean_length(&self) -> f64 {
        expected_index(&self.lengths)
    }

    pub fn mean_total(&self) -> f64 {
        expected_index(&self.totals)
    }
}

fn add_at(distribution: &mut Vec<f64>, index: usize, chance: f64) {
    distribution.resize(distribution.len().max(index + 1), 0.0);
    distribution[index] += chance;
}

fn expected_index(distribution: &[f64]) -> f64 {
    distribution.iter().enumerate().map(|(index, chance)| index as f64 * chance).sum()
}

/// For each card, the mean score of the hands that hold it.
pub(crate) fn card_powers(game: Femto, scores: &[f64]) -> Vec<f64> {
    let hands: Vec<_> = game.deals().into_iter().map(|deal| game.hand(deal)).collect();
    let power = |card| {
        mean(hands.iter().zip(scores).filter(|(hand, _)| hand.contains(card)).map(|(_, &score)| score))
    };
    game.pack().cards().iter().map(power).collect()
}

/// How many deals give one side more than two thirds.
pub(crate) fn lopsided_deals(scores: &[f64]) -> usize {
    scores.iter().filter(|&&score| score.max(1.0 - score) > 2.0 / 3.0 + TOLERANCE).count()
}
