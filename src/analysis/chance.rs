//! Scores when moves are made at random. Such a player reaches every position, so these are the longest
//! walks. Knowing that the odds are even makes them several times as fast as asking a strategy.

use std::cell::RefCell;

use super::fold::{Fold, Reduction};
use super::fork::ForkAhead;
use super::matrix::{Matrix, greater, indicator};
use crate::game::{MAX_MOVES, Move, Moves, Side, Solvable, points};

/// Reduces each turn to the mean of its outcomes.
struct Mean;

impl<G: Solvable> Reduction<G> for Mean {
    type Value = f64;
    type Rows = Moves;
    type Columns = Moves;

    const MIRRORED: bool = true;

    #[inline(always)]
    fn for_side(score: f64, flipped: bool) -> f64 {
        (indicator(flipped) - score).abs()
    }

    #[inline(always)]
    fn fork(fold: &mut Fold<G, Self>, fork: ForkAhead<G>) -> Option<f64> {
        Some((fold.branch(fork, 0) + fold.branch(fork, 1)) / 2.0)
    }

    #[inline(always)]
    fn ending(&self, margin: i32) -> f64 {
        points(margin)
    }

    #[inline(always)]
    fn choices(&self, game: &G, position: G::Position) -> (Moves, Moves) {
        (game.moves(position), game.replies(position))
    }

    #[inline(always)]
    fn reduce(_: &Moves, _: &Moves, matrix: Matrix<f64>) -> f64 {
        let mut sum = 0.0;
        for cell in matrix.cells {
            sum += cell;
        }
        sum / matrix.cells.len() as f64
    }
}

/// Both sides choosing evenly among their moves.
pub(crate) struct ByChance<G: Solvable>(Fold<G, Mean>);

impl<G: Solvable> ByChance<G> {
    pub fn new(game: G) -> Self {
        Self(Fold::new(game, Mean))
    }

    pub fn score(&mut self, position: G::Position) -> f64 {
        self.0.value(position)
    }
}

/// Reduces each turn to the mean of its best row, and the opponent's of its best column. Keeping both lets a position
/// serve its mirror image.
struct BestMean;

impl<G: Solvable> Reduction<G> for BestMean {
    /// Mine, then the opponent's.
    type Value = [f64; 2];
    type Rows = Moves;
    type Columns = Moves;

    const MIRRORED: bool = true;

    /// By arithmetic, which is exact here, and quicker in wasm than a branch or an index.
    #[inline(always)]
    fn for_side([mine, theirs]: [f64; 2], flipped: bool) -> [f64; 2] {
        let (swaps, stays) = (indicator(flipped), indicator(!flipped));
        [stays * mine + swaps * theirs, stays * theirs + swaps * mine]
    }

    #[inline(always)]
    fn fork(fold: &mut Fold<G, Self>, fork: ForkAhead<G>) -> Option<[f64; 2]> {
        let (first, second) = (fold.branch(fork, 0), fold.branch(fork, 1));
        let is_mine = indicator(matches!(fork.chooser(), Side::Me));
        Some([best_or_mean(is_mine, first[0], second[0]), best_or_mean(1.0 - is_mine, first[1], second[1])])
    }

    #[inline(always)]
    fn ending(&self, margin: i32) -> [f64; 2] {
        [points(margin), points(-margin)]
    }

    #[inline(always)]
    fn choices(&self, game: &G, position: G::Position) -> (Moves, Moves) {
        (game.moves(position), game.replies(position))
    }

    /// Perfect breaks ties by these values, so seeded games depend on how they are rounded.
    #[inline(always)]
    fn reduce(rows: &Moves, columns: &Moves, matrix: Matrix<[f64; 2]>) -> [f64; 2] {
        let (my_share, their_share) = (1.0 / rows.len() as f64, 1.0 / columns.len() as f64);
        let (mut mine, mut theirs) = (0.0, 0.0);
        let mut column_means = [0.0; MAX_MOVES];
        for row in matrix.rows() {
            let mut row_mean = 0.0;
            for (cell, column_mean) in row.iter().zip(&mut column_means) {
                row_mean += cell[0] * their_share;
                *column_mean += cell[1] * my_share;
                // No cell is negative, so a column's mean only grows.
                theirs = greater(theirs, *column_mean);
            }
            mine = greater(mine, row_mean);
        }
        [mine, theirs]
    }
}

/// `chooses` is 1 or 0.
#[inline(always)]
fn best_or_mean(chooses: f64, first: f64, second: f64) -> f64 {
    chooses * greater(first, second) + (1.0 - chooses) * (first * 0.5 + second * 0.5)
}

/// The best reply to an opponent who chooses evenly among its moves.
pub(crate) struct AgainstChance<G: Solvable>(RefCell<Fold<G, BestMean>>);

impl<G: Solvable> AgainstChance<G> {
    pub fn new(game: G) -> Self {
        Self(RefCell::new(Fold::new(game, BestMean)))
    }

    pub fn score(&self, position: G::Position) -> f64 {
        self.0.borrow_mut().value(position)[0]
    }

    /// The candidate that scores most; among equals, the conventional one.
    pub fn best_among(&self, position: G::Position, candidates: Moves) -> Move {
        let fold = &mut *self.0.borrow_mut();
        let replies = fold.game.replies(position);
        let share = 1.0 / replies.len() as f64;
        let best = candidates.best_by(|mine| {
            replies.map(|reply| share * fold.outcome(&position, mine, reply)[0]).sum::<f64>()
        });
        fold.game.break_tie(position, best)
    }
}
