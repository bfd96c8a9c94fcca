use std::cell::RefCell;

use super::fold::{Fold, Reduction};
use super::matrix::Matrix;
use crate::game::{Game, Move, Moves};

/// Reduces each turn to the sum of its outcomes.
struct Count {
    least_margin: i32,
}

impl<G: Game> Reduction<G> for Count {
    type Value = u128;
    type Rows = Moves;
    type Columns = Moves;

    fn ending(&self, margin: i32) -> u128 {
        u128::from(margin >= self.least_margin)
    }

    #[inline(always)]
    fn choices(&self, game: &G, position: G::Position) -> (Moves, Moves) {
        (game.moves(position), game.replies(position))
    }

    #[inline(always)]
    fn reduce(_: &Moves, _: &Moves, matrix: Matrix<u128>) -> u128 {
        matrix.cells.iter().sum()
    }
}

/// Counts the ways that a game can end.
pub(crate) struct Endings<G: Game>(RefCell<Fold<G, Count>>);

impl<G: Game> Endings<G> {
    pub fn all(game: G) -> Self {
        Self(RefCell::new(Fold::new(game, Count { least_margin: i32::MIN })))
    }

    pub fn won(game: G) -> Self {
        Self(RefCell::new(Fold::new(game, Count { least_margin: 1 })))
    }

    pub fn from(&self, position: G::Position) -> u128 {
        self.0.borrow_mut().value(position)
    }

    pub fn after(&self, position: G::Position, mine: Move) -> u128 {
        let game = self.0.borrow().game;
        game.replies(position).map(|theirs| self.from(game.after(position, mine, theirs))).sum()
    }
}
