//! Looks one move deeper at a time, until a limit is reached.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::alpha_beta::MoveScorer;
use super::score::CheckersScore;
use super::weights::CheckersWeights;
use crate::game::checkers::{CheckersMove, CheckersRecord};
use crate::util::Dice;

const DEEPEST: u8 = 64;

/// When a search stops. It always looks at least one move ahead, and on while a jump is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SearchLimit {
    /// After looking so many moves ahead, by either side.
    Depth(u8),
    /// After seeing so many positions.
    Positions(u32),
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

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SearchReport {
    /// At least one, with the best first.
    pub lines: Vec<ScoredLine>,
    /// How many moves ahead it looked along those lines, before playing out any jumps.
    pub depth: u8,
    /// How many positions it saw.
    pub positions: u32,
}

/// An alpha-beta search that knows both draw rules, and prefers the quicker win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckersSearch {
    /// How it judges the positions where it stops.
    pub weights: CheckersWeights,
    /// How far it looks.
    pub limit: SearchLimit,
}

impl CheckersSearch {
    /// The best line alone, or `None` if there is no legal move. The seed chooses between equal moves.
    pub fn best_move(&self, record: &CheckersRecord, seed: u64) -> Option<SearchReport> {
        let (mut moves, mut dice) = (record.board().moves().to_vec(), Dice::new(seed));
        for last in (1..moves.len()).rev() {
            moves.swap(last, dice.below(last + 1));
        }
        self.deepen(record, |search, depth| {
            let mut best: Option<ScoredLine> = None;
            for index in 0..moves.len() {
                let to_beat = best.as_ref().map(|line| line.score.0);
                // The last depth's best went first, so the best so far stands if the budget runs out.
                let Some((score, line)) = search.score_move(moves[index], depth, to_beat) else { break };
                if Some(score) > to_beat {
                    best = Some(ScoredLine { score: CheckersScore(score), moves: line });
                    moves[..=index].rotate_right(1);
                }
            }
            Some(vec![best?])
        })
    }

    /// A line for each legal move, or `None` if there is none. The same budget sees less far this way.
    pub fn every_move(&self, record: &CheckersRecord) -> Option<SearchReport> {
        let moves = record.board().moves();
        self.deepen(record, |search, depth| {
            let mut lines = Vec::new();
            for &legal in moves.iter() {
                let (score, moves) = search.score_move(legal, depth, None)?;
                lines.push(ScoredLine { score: CheckersScore(score), moves });
            }
            lines.sort_by_key(|line| Reverse(line.score));
            (!lines.is_empty()).then_some(lines)
        })
    }

    /// Each depth leaves behind an order of moves that makes the next one cheaper.
    fn deepen(
        &self,
        record: &CheckersRecord,
        mut lines_at: impl FnMut(&mut MoveScorer, u8) -> Option<Vec<ScoredLine>>,
    ) -> Option<SearchReport> {
        let (deepest, budget, expected) = match self.limit {
            SearchLimit::Depth(depth) => {
                (depth.min(DEEPEST), u32::MAX, 16_u32.saturating_mul(2_u32.saturating_pow(depth.into())))
            }
            SearchLimit::Positions(budget) => (DEEPEST, budget, budget),
        };
        let mut search = MoveScorer::new(&self.weights, record, expected);
        let (mut lines, mut depth) = (lines_at(&mut search, 1)?, 1);
        search.budget = budget;
        let ends_within =
            |line: &ScoredLine, depth: u8| line.score.moves_to_end().is_some_and(|end| end <= depth.into());
        while depth < deepest && !lines.iter().all(|line| ends_within(line, depth)) {
            let Some(deeper) = lines_at(&mut search, depth + 1) else { break };
            (lines, depth) = (deeper, depth + 1);
        }
        Some(SearchReport { lines, depth, positions: search.positions })
    }
}
