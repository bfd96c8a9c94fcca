use super::player::{CheckersBot, finish_game, nth_seed};
use crate::game::checkers::{CheckersColour, CheckersRecord};

/// A seeded match: each of the 49 two-move openings, played once from each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CheckersMatch {
    player: CheckersBot,
    opponent: CheckersBot,
    seed: u64,
}

impl CheckersMatch {
    /// How many games a match has.
    pub const GAMES: usize = 98;

    /// A match that is scored for `player`.
    pub fn new(player: CheckersBot, opponent: CheckersBot, seed: u64) -> Self {
        Self { player, opponent, seed }
    }

    /// The first two moves of a game, counting from 0, and the player's colour in it.
    pub fn opening(index: usize) -> (CheckersRecord, CheckersColour) {
        let mut record = CheckersRecord::default();
        for choice in [index / 14, index / 2] {
            record.push(record.board().moves()[choice % 7]);
        }
        (record, [CheckersColour::Black, CheckersColour::White][index % 2])
    }

    /// Plays one game, and gives the player's points from it: 1, ½ or 0.
    pub fn play(&self, index: usize) -> (CheckersRecord, f64) {
        let (opening, colour) = Self::opening(index);
        let seed = nth_seed(self.seed, index);
        let record = finish_game(opening, seed, |record| {
            if record.board().turn() == colour { self.player } else { self.opponent }
        });
        let points = record.ending().expect("the game was played to its end").points(colour);
        (record, points)
    }

    /// Plays every game, and gives the player's share of the points.
    pub fn score(&self) -> f64 {
        (0..Self::GAMES).map(|index| self.play(index).1).sum::<f64>() / Self::GAMES as f64
    }
}
