//! [`Maximin`](super::Maximin)'s margins for a whole game. A search is quicker for one deal, and this for all.

use super::fold::{Fold, Reduction};
use super::fork::ForkAhead;
use super::matrix::Matrix;
use crate::game::{BySide, Moves, Side, Solvable};

/// Reduces each turn to the lead that each side can be sure of. Keeping both lets a position serve its mirror image.
struct SureLeads;

impl<G: Solvable> Reduction<G> for SureLeads {
    type Value = BySide<i32>;
    type Rows = Moves;
    type Columns = Moves;

    const MIRRORED: bool = true;

    #[inline(always)]
    fn for_side(leads: BySide<i32>, flipped: bool) -> BySide<i32> {
        if flipped { leads.flipped() } else { leads }
    }

    #[inline(always)]
    fn fork(fold: &mut Fold<G, Self>, fork: ForkAhead<G>) -> Option<BySide<i32>> {
        let (first, second) = (fold.branch(fork, 0), fold.branch(fork, 1));
        let best = |side: Side| first.of(side).max(second.of(side));
        let worst = |side: Side| first.of(side).min(second.of(side));
        Some(fork.chooser().assign(best(fork.chooser()), worst(!fork.chooser())))
    }

    #[inline(always)]
    fn ending(&self, margin: i32) -> BySide<i32> {
        BySide { me: margin, them: -margin }
    }

    #[inline(always)]
    fn choices(&self, game: &G, position: G::Position) -> (Moves, Moves) {
        (game.moves(position), game.replies(position))
    }

    fn reduce(_: &Moves, _: &Moves, matrix: Matrix<BySide<i32>>) -> BySide<i32> {
        let row = |row: &[BySide<i32>]| row.iter().fold(i32::MAX, |least, cell| least.min(cell.me));
        let column = |column: usize| matrix.rows().fold(i32::MAX, |least, row| least.min(row[column].them));
        BySide {
            me: matrix.rows().map(row).fold(i32::MIN, i32::max),
            them: (0..matrix.width).map(column).fold(i32::MIN, i32::max),
        }
    }
}

pub(crate) struct SafeMargins<G: Solvable>(Fold<G, SureLeads>);

impl<G: Solvable> SafeMargins<G> {
    pub fn new(game: G) -> Self {
        Self(Fold::new(game, SureLeads))
    }

    pub fn from(&mut self, position: G::Position) -> i32 {
        self.0.value(position).me
    }
}
