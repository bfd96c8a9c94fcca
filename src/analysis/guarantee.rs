use super::fold::{Fold, Reduction};
use super::matrix::Matrix;
use crate::game::{Game, Moves};

/// Reduces each turn to the greatest of its rows' least cells.
struct Maximin;

impl<G: Game> Reduction<G> for Maximin {
    type Value = i32;
    type Rows = Moves;
    type Columns = Moves;

    const HURRIED: bool = true;

    #[inline(always)]
    fn ending(&self, margin: i32) -> i32 {
        margin
    }

    #[inline(always)]
    fn choices(&self, game: &G, position: G::Position) -> (Moves, Moves) {
        (game.moves(position), game.replies(position))
    }

    #[inline(always)]
    fn reduce(_: &Moves, _: &Moves, matrix: Matrix<i32>) -> i32 {
        if let [first, second] = *matrix.cells {
            return if (first > second) == (matrix.width == 1) { first } else { second };
        }
        let (mut best, mut least, mut filled) = (i32::MIN, i32::MAX, 0);
        for &cell in matrix.cells {
            least = least.min(cell);
            filled += 1;
            if filled == matrix.width {
                best = best.max(least);
                least = i32::MAX;
                filled = 0;
            }
        }
        best
    }
}

/// The final lead that I can be sure of if the opponent sees each move before answering it. Minimax's
/// search is quicker for one deal, and this for them all.
pub(crate) struct Guarantee<G: Game>(Fold<G, Maximin>);

impl<G: Game> Guarantee<G> {
    pub fn new(game: G) -> Self {
        Self(Fold::new(game, Maximin))
    }

    pub fn margin(&mut self, position: G::Position) -> i32 {
        self.0.value(position)
    }
}
