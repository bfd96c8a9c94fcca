//! Zero's best few lines, by a search that goes on in short slices and so can be left at any time.

use super::alpha_beta::{MoveScorer, ScoreWindow};
use super::endings::CheckersEndings;
use super::network::{ZeroEvaluator, ZeroNetwork};
use super::score::{CheckersScore, ScoredLine, WIN};
use super::search::{DEEPEST, SearchReport, exact_line};
use super::selectivity::Selectivity;
use super::zero::MOST_PIECES_FOR_ENDINGS;
use crate::game::checkers::{CheckersMove, CheckersRecord};

const LINES: usize = 3;

/// In positions. A slice is as long as all those before it, within these bounds.
const SHORTEST_SLICE: u32 = 20_000;
const LONGEST_SLICE: u32 = 400_000;

/// A page that is left open should not search for ever.
const MOST_POSITIONS: u32 = 200_000_000;

/// A multi-PV search. A move that a slice leaves half searched is resumed from the transposition table.
pub(crate) struct ZeroPondering {
    scorer: MoveScorer<ZeroEvaluator<'static>>,
    record: Option<CheckersRecord>,
    /// Every legal move at the last full depth, best first. Only the first few have scores.
    lines: Vec<ScoredLine>,
    /// Those that have been searched one move deeper.
    deeper: Vec<ScoredLine>,
    depth: u8,
    positions: u32,
}

impl Default for ZeroPondering {
    fn default() -> Self {
        let scorer = MoveScorer::new(ZeroNetwork::trained().evaluator(), Selectivity::ZERO, MOST_POSITIONS);
        Self { scorer, record: None, lines: Vec::new(), deeper: Vec::new(), depth: 0, positions: 0 }
    }
}

impl ZeroPondering {
    /// Searches one more slice of a game in which there is a move to make. Gives the best lines so far, and
    /// whether they are final.
    pub fn think(&mut self, record: &CheckersRecord) -> (SearchReport, bool) {
        if let Some(mut lines) = CheckersEndings::every_move(record) {
            lines.truncate(LINES);
            return (SearchReport { lines, depth: 0, positions: 0, is_exact: true }, true);
        }
        if self.record.as_ref() != Some(record) {
            self.lines = record.board().moves().into_iter().map(unscored).collect();
            (self.record, self.deeper, self.depth, self.positions) = (Some(record.clone()), Vec::new(), 0, 0);
        }
        // Solving the endings takes seconds, so the first answers do without them.
        self.scorer.has_endings |=
            self.positions >= LONGEST_SLICE && record.board().piece_count() <= MOST_PIECES_FOR_ENDINGS;
        self.scorer.begin(record);
        while self.depth == 0 {
            self.score_next_move();
        }
        self.scorer.budget = self.positions.clamp(SHORTEST_SLICE, LONGEST_SLICE);
        while !self.is_finished() && self.score_next_move().is_some() {}
        self.positions += self.scorer.positions;
        let lines = self.lines.iter().take(LINES).cloned().collect();
        let report = SearchReport { lines, depth: self.depth, positions: self.positions, is_exact: false };
        (report, self.is_finished())
    }

    fn is_finished(&self) -> bool {
        let ends_in_sight =
            |line: &ScoredLine| line.score.moves_to_end().is_some_and(|end| end < self.depth.into());
        self.depth == DEEPEST
            || self.positions >= MOST_POSITIONS
            || self.lines.iter().take(LINES).all(ends_in_sight)
    }

    /// `None` if the slice ran out first.
    fn score_next_move(&mut self) -> Option<()> {
        let (tried, depth) = (self.deeper.len(), self.depth + 1);
        let legal = self.lines[tried].moves[0];
        let line = match self.deeper.get(LINES - 1) {
            None => exact_line(&mut self.scorer, legal, depth, None)?,
            Some(weakest) => {
                let window = ScoreWindow { alpha: weakest.score.0, beta: WIN };
                let score = self.scorer.score_move(legal, depth, window, tried)?;
                if score > window.alpha { self.scorer.line(legal, score) } else { unscored(legal) }
            }
        };
        self.deeper.insert(self.deeper.partition_point(|better| better.score >= line.score), line);
        if self.deeper.len() == self.lines.len() {
            (self.lines, self.depth) = (std::mem::take(&mut self.deeper), depth);
        }
        Some(())
    }
}

fn unscored(legal: CheckersMove) -> ScoredLine {
    ScoredLine { score: CheckersScore(-WIN), moves: vec![legal] }
}
