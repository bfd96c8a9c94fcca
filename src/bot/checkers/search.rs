//! Looks one move deeper at a time, until a limit is reached.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::alpha_beta::{MoveScorer, ScoreWindow};
use super::endings::CheckersEndings;
use super::score::{CheckersEvaluator, FORCED, ScoredLine, WIN};
use super::selectivity::Selectivity;
use super::weights::CheckersWeights;
use crate::game::checkers::{CheckersMove, CheckersRecord};
use crate::util::{Dice, Ordered};

pub(super) const DEEPEST: u8 = 64;

/// When a search stops. It always looks at least one move ahead, and on while a jump is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SearchLimit {
    /// After looking so many moves ahead, by either side.
    Depth(u8),
    /// After seeing so many positions.
    Positions(u32),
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
    /// Whether the lines are from [`CheckersEndings`]. Then a score of 0 is a certain draw, and nothing was searched.
    #[serde(default)]
    pub is_exact: bool,
}

impl SearchReport {
    /// Keeps one line, by chance, of those whose chances are within `slack` of the best.
    pub(super) fn with_one_good_line(mut self, slack: f64, seed: u64) -> Self {
        let enough = self.lines[0].score.chances() - slack;
        let good = self.lines.partition_point(|line| line.score.chances() >= enough);
        self.lines = vec![self.lines.swap_remove(Dice::new(seed).below(good))];
        self
    }
}

/// The search of Minimax and the Learner: a new [`CheckersEngine`] for each move, which skips nothing.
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
        CheckersEngine::new(self.weights, Selectivity::NONE, self.limit).best_move(record, seed)
    }

    /// A line for each legal move, or `None` if there is none. The same budget sees less far this way.
    pub fn every_move(&self, record: &CheckersRecord) -> Option<SearchReport> {
        CheckersEngine::new(self.weights, Selectivity::NONE, self.limit).every_move(record)
    }
}

/// An alpha-beta search for any evaluator. It knows both draw rules, and prefers the quicker win.
///
/// It keeps its transposition table and its history from one search to the next. So its answer depends on the
/// earlier searches too, and the same searches in the same order give the same answers.
pub struct CheckersEngine<E> {
    scorer: MoveScorer<E>,
    limit: SearchLimit,
}

impl<E: CheckersEvaluator> CheckersEngine<E> {
    /// An engine that has searched nothing yet.
    pub fn new(evaluator: E, selectivity: Selectivity, limit: SearchLimit) -> Self {
        let expected_positions = match limit {
            SearchLimit::Depth(depth) => 16_u32.saturating_mul(2_u32.saturating_pow(depth.into())),
            SearchLimit::Positions(budget) => budget,
        };
        Self { scorer: MoveScorer::new(evaluator, selectivity, expected_positions), limit }
    }

    /// The same engine, which looks up positions of four pieces or fewer in [`CheckersEndings`].
    #[must_use]
    pub fn with_endings(mut self) -> Self {
        self.scorer.has_endings = true;
        self
    }

    /// The best line alone, or `None` if there is no legal move. The seed chooses between equal moves.
    pub fn best_move(&mut self, record: &CheckersRecord, seed: u64) -> Option<SearchReport> {
        let (mut moves, mut dice) = (record.board().moves().to_vec(), Dice::new(seed));
        for last in (1..moves.len()).rev() {
            moves.swap(last, dice.below(last + 1));
        }
        if let Some(mut report) = self.look_up(record) {
            let best = report.lines[0].score;
            report.lines.retain(|line| line.score == best);
            report.lines = vec![report.lines.swap_remove(dice.below(report.lines.len()))];
            return Some(report);
        }
        if let Some(remembered) = self.scorer.remembered_move(&record.board()) {
            moves = moves.ordered_by(|&legal| legal != remembered).collect();
        }
        self.deepen(record, |scorer, depth, shallower| {
            // The last depth's best goes first, so the best so far stands if the budget runs out.
            let mut best = exact_line(scorer, moves[0], depth, shallower.first())?;
            for index in 1..moves.len() {
                let window = ScoreWindow { alpha: best.score.0, beta: WIN };
                let Some(score) = scorer.score_move(moves[index], depth, window, index) else { break };
                if score > best.score.0 {
                    best = scorer.line(moves[index], score);
                    moves[..=index].rotate_right(1);
                }
            }
            Some(vec![best])
        })
    }

    /// A line for each legal move, or `None` if there is none. The same budget sees less far this way.
    pub fn every_move(&mut self, record: &CheckersRecord) -> Option<SearchReport> {
        let moves = record.board().moves();
        self.look_up(record).or_else(|| {
            self.deepen(record, |scorer, depth, shallower| {
                let mut lines = Vec::new();
                for &legal in moves.iter() {
                    let before = shallower.iter().find(|line| line.moves[0] == legal);
                    lines.push(exact_line(scorer, legal, depth, before)?);
                }
                Some(lines.ordered_by(|line| Reverse(line.score)).collect())
            })
        })
    }

    fn look_up(&self, record: &CheckersRecord) -> Option<SearchReport> {
        let lines = self.scorer.has_endings.then(|| CheckersEndings::every_move(record))??;
        (!lines.is_empty()).then_some(SearchReport { lines, depth: 0, positions: 0, is_exact: true })
    }

    /// Each depth leaves behind an order of moves that makes the next one cheaper.
    fn deepen(
        &mut self,
        record: &CheckersRecord,
        mut lines_at: impl FnMut(&mut MoveScorer<E>, u8, &[ScoredLine]) -> Option<Vec<ScoredLine>>,
    ) -> Option<SearchReport> {
        if !record.board().can_move() {
            return None;
        }
        let (deepest, budget) = match self.limit {
            SearchLimit::Depth(depth) => (depth.min(DEEPEST), u32::MAX),
            SearchLimit::Positions(budget) => (DEEPEST, budget),
        };
        let scorer = &mut self.scorer;
        scorer.begin(record);
        let (mut lines, mut depth, mut steady_depths) = (lines_at(scorer, 1, &[])?, 1, 0);
        scorer.budget = budget;
        let ends_within =
            |line: &ScoredLine, depth: u8| line.score.moves_to_end().is_some_and(|end| end <= depth.into());
        while depth < deepest
            && !lines.iter().all(|line| ends_within(line, depth))
            && scorer.positions < scorer.selectivity.soft_limit(budget, steady_depths)
        {
            let Some(deeper) = lines_at(scorer, depth + 1, &lines) else { break };
            steady_depths = if deeper[0].moves[0] == lines[0].moves[0] { steady_depths + 1 } else { 0 };
            (lines, depth) = (deeper, depth + 1);
        }
        Some(SearchReport { lines, depth, positions: scorer.positions, is_exact: false })
    }
}

/// Scores a move within an aspiration window around its last score, which widens until the score is inside.
pub(super) fn exact_line<E: CheckersEvaluator>(
    scorer: &mut MoveScorer<E>,
    legal: CheckersMove,
    depth: u8,
    shallower: Option<&ScoredLine>,
) -> Option<ScoredLine> {
    let (mut window, mut width) = (ScoreWindow { alpha: -WIN, beta: WIN }, WIN);
    if let (Some(least), Some(line)) = (scorer.selectivity.aspiration, shallower)
        && depth >= 4
        && line.score.0.abs() < FORCED
    {
        width = least + line.score.0.abs() / 8;
        window = ScoreWindow { alpha: line.score.0 - width, beta: line.score.0 + width };
    }
    loop {
        let score = scorer.score_move(legal, depth, window, 0)?;
        width = width.saturating_mul(2);
        if score <= window.alpha {
            window.alpha = score.saturating_sub(width).max(-WIN);
        } else if score >= window.beta {
            window.beta = score.saturating_add(width).min(WIN);
        } else {
            return Some(scorer.line(legal, score));
        }
    }
}
