use std::ops::Neg;

use serde::{Deserialize, Serialize};

use crate::game::checkers::{CheckersBoard, CheckersMove};

/// Judges the positions where a search stops.
pub trait CheckersEvaluator {
    /// What a board is worth to the side to move, who has a move and no jump. It may keep work for the next
    /// board, which is seldom far away, but the answer must depend on the board alone.
    fn estimate(&mut self, board: &CheckersBoard) -> CheckersScore;
}

/// How good a position is for the side to move. Higher is better, and a quicker win is higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CheckersScore(pub(super) i32);

/// Scores and weights are whole numbers of this fraction of the log-odds of winning.
pub(super) const SCALE: f64 = 10_000.0;
/// The score of a game that is won. Each move until then takes 1 away.
pub(super) const WIN: i32 = 1_000_000_000;
/// No estimate reaches this, and every forced win does.
pub(super) const FORCED: i32 = WIN - 1000;
pub(super) const DRAW: i32 = 0;

impl CheckersScore {
    /// An estimate, as the log-odds of winning: 0 is level. It is kept between −1,000 and 1,000.
    pub fn from_log_odds(log_odds: f64) -> Self {
        Self((log_odds.clamp(-1000.0, 1000.0) * SCALE).round() as i32)
    }

    /// The log-odds of winning, which go on growing where the chances are all but certain.
    pub fn log_odds(self) -> f64 {
        f64::from(self.0) / SCALE
    }

    /// The points that the side to move expects, from 0 to 1, with a draw counting half.
    pub fn chances(self) -> f64 {
        logistic(self.log_odds())
    }

    /// The moves, by either side, until the game ends, if the search saw that one side can force a win.
    pub fn moves_to_end(self) -> Option<u32> {
        (self.0.abs() >= FORCED).then(|| WIN.abs_diff(self.0.abs()))
    }
}

/// A move, with the play that a search expects after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ScoredLine {
    /// For the side that makes the first move.
    pub score: CheckersScore,
    /// The move itself, then the reply, and so on.
    pub moves: Vec<CheckersMove>,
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

/// The same score with the end of the game, if it has one, so many moves nearer.
#[inline(always)]
pub(super) fn sooner(score: i32, moves: i32) -> i32 {
    match score {
        FORCED.. => score + moves,
        _ if score <= -FORCED => score - moves,
        _ => score,
    }
}
