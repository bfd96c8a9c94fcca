use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::minimax::CheckersLevel;
use super::sampling::{SampledMove, sample_moves, sample_points};
use super::search::{CheckersEngine, CheckersSearch, SearchLimit, SearchReport};
use super::weights::CheckersWeights;
use super::zero::{ZERO_LIMIT, think_as_zero};
use crate::game::checkers::{CheckersColour, CheckersMove, CheckersRecord};
use crate::util::Dice;

/// How far the Learner looks ahead.
pub(super) const LEARNER_LIMIT: SearchLimit = SearchLimit::Depth(3);

/// A way to play Checkers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum CheckersBot {
    /// Picks evenly among the legal moves.
    Random,
    /// Plays random games after each move, and picks the move that won most.
    Fembot,
    /// Looks three moves ahead, and judges what it sees by these weights.
    Learner(CheckersWeights),
    /// Searches as far as its level allows, with [trained](CheckersWeights::trained) weights.
    Minimax(CheckersLevel),
    /// Looks so many moves ahead, and only [counts pieces](CheckersWeights::piece_counter). A yardstick.
    PieceCounter(u8),
    /// Searches with a network that taught itself, and is exact with four pieces. The strongest.
    Zero,
}

/// A bot's move, with its reasons.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CheckersChoice {
    /// A legal move.
    pub chosen: CheckersMove,
    /// What it rests on.
    pub evidence: CheckersEvidence,
}

/// A bot's reasons.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CheckersEvidence {
    /// No reason but chance.
    Chance,
    /// How random games went after each legal move.
    Samples(Vec<SampledMove>),
    /// The line that a search expects, which begins with the chosen move.
    Search(SearchReport),
}

impl CheckersBot {
    /// Its move, or `None` if there is no legal one. The same game and seed give the same choice.
    pub fn choose(&self, record: &CheckersRecord, seed: u64) -> Option<CheckersChoice> {
        if !record.board().can_move() {
            return None;
        }
        // One seed can serve a whole game, since each move gets dice of its own.
        let seed = nth_seed(seed, record.moves().len());
        let mut dice = Dice::new(seed);
        let report = match *self {
            Self::Random => {
                let chosen = dice.choose(&record.board().moves());
                return Some(CheckersChoice { chosen, evidence: CheckersEvidence::Chance });
            }
            Self::Fembot => {
                let samples = sample_moves(record, &mut dice);
                let chosen = dice.choose(&samples.iter().max_set_by_key(|sample| sample.wins)).first;
                return Some(CheckersChoice { chosen, evidence: CheckersEvidence::Samples(samples) });
            }
            Self::Minimax(level) => level.think(record, seed),
            Self::Zero => think_as_zero(record, seed),
            Self::Learner(_) | Self::PieceCounter(_) => self.search(record, seed),
        }?;
        Some(CheckersChoice { chosen: report.lines[0].moves[0], evidence: CheckersEvidence::Search(report) })
    }

    /// The points that it expects for a colour, from 0 to 1. Random has no idea, and says ½.
    pub fn chances(&self, record: &CheckersRecord, colour: CheckersColour, seed: u64) -> f64 {
        if let Some(ending) = record.ending() {
            return ending.points(colour);
        }
        if *self == Self::Fembot {
            return sample_points(record, colour, &mut Dice::new(seed));
        }
        let movers = self.search(record, seed).map_or(0.5, |report| report.lines[0].score.chances());
        if colour == record.board().turn() { movers } else { 1.0 - movers }
    }

    /// The best line, for a bot that searches.
    fn search(&self, record: &CheckersRecord, seed: u64) -> Option<SearchReport> {
        let search = match *self {
            Self::Random | Self::Fembot => return None,
            Self::Zero => return CheckersEngine::zero_for(record, ZERO_LIMIT).best_move(record, seed),
            Self::Learner(weights) => CheckersSearch { weights, limit: LEARNER_LIMIT },
            Self::Minimax(level) => level.search(),
            Self::PieceCounter(depth) => {
                CheckersSearch { weights: CheckersWeights::piece_counter(), limit: SearchLimit::Depth(depth) }
            }
        };
        search.best_move(record, seed)
    }
}

/// One of a series of seeds that all follow from one.
pub(super) fn nth_seed(seed: u64, index: usize) -> u64 {
    Dice::new(seed).skipping(index).roll().to_bits()
}

/// Plays a game to its end, asking before each move which bot is to make it.
pub(super) fn finish_game(
    mut record: CheckersRecord,
    seed: u64,
    mut bot_to_move: impl FnMut(&CheckersRecord) -> CheckersBot,
) -> CheckersRecord {
    while record.ending().is_none()
        && let Some(choice) = bot_to_move(&record).choose(&record, seed)
    {
        record.push(choice.chosen);
    }
    record
}
