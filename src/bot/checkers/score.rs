use std::ops::Neg;

use serde::{Deserialize, Serialize};

/// How good a position is for the side to move. Higher is better, and a quicker win is higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CheckersScore(pub(super) i32);

/// Scores and weights are whole numbers of this fraction of the log-odds of winning.
pub(super) const SCALE: f64 = 10_000.0;
/// The score of a game that is won. Each move until then takes 1 away.
pub(super) const WIN: i32 = 1_000_000_000;
/// No estimate reaches this, and every forced win does.
pub(super) const FORCED: i32 = WIN - 1000;

impl CheckersScore {
    /// The points that the side to move expects, from 0 to 1, with a draw counting half.
    pub fn chances(self) -> f64 {
        logistic(f64::from(self.0) / SCALE)
    }

    /// The moves, by either side, until the game ends, if the search saw that one side can force a win.
    pub fn moves_to_end(self) -> Option<u32> {
        (self.0.abs() >= FORCED).then(|| WIN.abs_diff(self.0.abs()))
    }
}

/// The same position, for the other side.
impl Neg for CheckersScore {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

pub(super) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}
