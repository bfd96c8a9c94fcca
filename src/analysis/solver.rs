use std::cell::RefCell;

use super::fold::{Fold, Reduction};
use super::fork::ForkAhead;
use super::matrix;
use super::matrix::Matrix;
use super::payoffs::{Equilibrium, Payoffs};
use crate::game::{Move, Moves, Side, Solvable, points};

/// Reduces each turn to the value of its matrix game.
struct GameValue;

impl<G: Solvable> Reduction<G> for GameValue {
    type Value = f64;
    type Rows = Moves;
    type Columns = Moves;

    const MIRRORED: bool = true;

    #[inline(always)]
    fn for_side(score: f64, flipped: bool) -> f64 {
        (matrix::indicator(flipped) - score).abs()
    }

    #[inline(always)]
    fn is_ideal(score: f64, side: Side) -> bool {
        score == side.assign(1.0, 0.0).me
    }

    #[inline(always)]
    fn fork(fold: &mut Fold<G, Self>, fork: ForkAhead<G>) -> Option<f64> {
        let first = fold.branch(fork, 0);
        if <Self as Reduction<G>>::is_ideal(first, fork.chooser()) {
            return Some(first);
        }
        Some(matrix::preferred(fork.chooser(), first, fold.branch(fork, 1)))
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
        matrix::value(matrix)
    }
}

/// Solves a game by backward induction, as far as it is asked to, and remembers what it found.
///
/// ```
/// use femto_matchsticks::{analysis::Solver, game::Matchsticks};
///
/// let game = Matchsticks::default();
/// let solver = Solver::new(game);
/// assert_eq!(solver.value(game.facing(20)), 0.0); // Whoever faces a multiple of 4 loses.
/// assert_eq!(solver.value(game.facing(19)), 1.0);
/// ```
pub struct Solver<G: Solvable> {
    game: G,
    fold: RefCell<Fold<G, GameValue>>,
}

impl<G: Solvable> Solver<G> {
    /// A solver that has done no work yet.
    pub fn new(game: G) -> Self {
        Self { game, fold: RefCell::new(Fold::new(game, GameValue)) }
    }

    /// My score from here when both sides play perfectly.
    pub fn value(&self, position: G::Position) -> f64 {
        self.fold.borrow_mut().value(position)
    }

    /// How both sides should play here.
    ///
    /// # Panics
    /// If the game is over.
    pub fn equilibrium(&self, position: G::Position) -> Equilibrium {
        assert!(self.game.margin(position).is_none(), "the game is over");
        self.payoffs(position).solve()
    }

    /// My moves that are sure of the position's value, but for `rounding`. Where I must mix, there are none.
    pub(crate) fn safe_moves(&self, position: G::Position, rounding: f64) -> Moves {
        let fold = &mut *self.fold.borrow_mut();
        let (least, replies) = (fold.value(position) - rounding, self.game.replies(position));
        let is_safe = |&mine: &Move| { replies }.all(|theirs| fold.outcome(&position, mine, theirs) > least);
        self.game.moves(position).filter(is_safe).collect()
    }

    pub(crate) fn payoffs(&self, position: G::Position) -> Payoffs {
        let (game, fold) = (self.game, &mut *self.fold.borrow_mut());
        let score = |mine, theirs| fold.outcome(&position, mine, theirs);
        Payoffs::of_moves(game.moves(position), game.replies(position), score)
    }
}
