//! The pair of networks that Neural learns.

use serde::{Deserialize, Serialize};

use super::network::Network;
use crate::util::Dice;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Networks {
    /// Gives the odds of each move.
    pub play: Network,
    /// Scores the position that a keep leaves or, when looking ahead, the start of any round.
    pub keep: Network,
}

/// How a pair of networks chooses its moves.
#[derive(Clone, Copy)]
pub(crate) enum NeuralMode {
    /// Straight from their outputs.
    Hunch,
    /// By solving a matrix of the keep network's scores.
    Lookahead,
}

impl Networks {
    /// The one pair that Neural has before any training, wherever it is met.
    pub fn untrained(shape: (usize, usize)) -> Self {
        Self::random(shape, 0)
    }

    pub fn random((inputs, outputs): (usize, usize), seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self {
            play: Network::random((inputs, outputs), &mut dice),
            keep: Network::random((inputs, 1), &mut dice),
        }
    }

    /// Stored and exported networks keep this flag in an unused weight.
    pub fn looks_ahead(&self) -> bool {
        self.play.spare() > 0.5
    }

    pub fn set_style(&mut self, style: NeuralMode) {
        self.play.set_spare(match style {
            NeuralMode::Hunch => 0.0,
            NeuralMode::Lookahead => 1.0,
        });
    }

    pub fn fits(&self, (inputs, outputs): (usize, usize)) -> bool {
        self.play.shape() == (inputs, outputs) && self.keep.shape() == (inputs, 1)
    }
}
