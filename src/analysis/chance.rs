//! Scores when moves are made at random. Such a player reaches every position, so these are the longest
//! walks. Knowing that the odds are even makes them several times as fast as asking a strategy.

use std::cell::RefCell;

use super::fold::{Fold, Reduction};
use super::fork::ForkAhead;
use super::matrix::{Matrix, greater, indicator};
use crate::game::{Move, Moves, Side, Solvable, points};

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

/// Reduces each turn to the mean of its best row.
struct BestMean;

impl<G: Solvable> Reduction<G> for BestMean {
    type Value = f64;
    type Rows = Moves;
    type Columns = Moves;

    #[inline(always)]
    fn fork(fold: &mut Fold<G, Self>, fork: ForkAhead<G>) -> Option<f64> {
        let (first, second) = (fold.branch(fork, 0), fold.branch(fork, 1));
        let is_mine = indicator(matches!(fork.chooser(), Side::Me));
        Some(is_mine * greater(first, second) + (1.0 - is_mine) * (first * 0.5 + second * 0.5))
    }

    #[inline(always)]
    fn ending(&self, margin: i32) -> f64 {
        points(margin)
    }

    #[inline(always)]
    fn choices(&self, game: &G, position: G::Position) -> (Moves, Moves) {
        (game.moves(position), game.replies(position))
    }

    /// Perfect breaks ties by these values, so seeded games depend on how they are rounded.
    #[inline(always)]
    fn reduce(_: &Moves, _: &Moves, matrix: Matrix<f64>) -> f64 {
        let share = 1.0 / matrix.width as f64;
        let (mut best, mut row, mut filled) = (0.0, 0.0, 0);
        for cell in matrix.cells {
            row += cell * share;
            filled += 1;
            if filled == matrix.width {
                best = greater(best, row);
                row = 0.0;
                filled = 0;
            }
        }
        best
    }
}

/// The best reply to an opponent who chooses evenly among its moves.
pub(crate) struct AgainstChance<G: Solvable>(RefCell<Fold<G, BestMean>>);

impl<G: Solvable> AgainstChance<G> {
    pub fn new(game: G) -> Self {
        Self(RefCell::new(Fold::new(game, BestMean)))
    }

    pub fn score(&self, position: G::Position) -> f64 {
        self.0.borrow_mut().value(position)
    }

    /// The candidate that scores most; among equals, the conventional one.
    pub fn best_among(&self, position: G::Position, candidates: Moves) -> Move {
        let fold = &mut *self.0.borrow_mut();
        let replies = fold.game.replies(position);
        let share = 1.0 / replies.len() as f64;
        let best = candidates
            .best_by(|mine| replies.map(|reply| share * fold.outcome(&position, mine, reply)).sum::<f64>());
        fold.game.break_tie(position, best)
    }
}
