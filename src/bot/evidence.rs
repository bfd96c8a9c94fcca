//! The reasons that a bot can give for its odds.

use crate::analysis::{Payoffs, Strategy};
use crate::game::Solvable;

/// A strategy that can show its reasons.
pub trait Bot<G: Solvable>: Strategy<G> {
    /// What its odds in an unfinished position rest on.
    fn evidence(&self, position: G::Position) -> Evidence;
}

/// A bot's reasons. Each list has an item for each legal move, in order.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Evidence {
    /// No reason but chance.
    Chance,
    /// The tally of the position that each move leaves.
    Tallies(Vec<i32>),
    /// What a network made of the position.
    #[non_exhaustive]
    Network {
        /// Its output for each move, from 0 to 1.
        outputs: Vec<f64>,
        /// How strongly each hidden neuron fired, layer by layer. For a keep, on the best one.
        layers: Vec<Vec<f32>>,
    },
    /// How many of the endings after each move are wins.
    Endings(Vec<u128>),
    /// What a search found.
    #[non_exhaustive]
    Search {
        /// The final lead that each move guarantees.
        margins: Vec<i32>,
        /// The positions that it looked at.
        visited: u64,
        /// The branches that it pruned or had seen before.
        skipped: u64,
    },
    /// The value of every pair of moves.
    Payoffs(Payoffs),
}
