//! Counts the ways that a game can end.

use std::cell::RefCell;

use super::fold::{Fold, Reduction};
use super::fork::ForkAhead;
use super::matrix::Matrix;
use crate::game::{BySide, Move, Moves, Solvable};

/// Reduces each turn to the sum of each side's wins. Counting both lets a position serve its mirror image.
struct Wins;

impl<G: Solvable> Reduction<G> for Wins {
    type Value = BySide<u128>;
    type Rows = Moves;
    type Columns = Moves;

    const MIRRORED: bool = true;

    #[inline(always)]
    fn for_side(wins: BySide<u128>, flipped: bool) -> BySide<u128> {
        if flipped { wins.flipped() } else { wins }
    }

    #[inline(always)]
    fn fork(fold: &mut Fold<G, Self>, fork: ForkAhead<G>) -> Option<BySide<u128>> {
        let (first, second) = (fold.branch(fork, 0), fold.branch(fork, 1));
        Some(BySide { me: first.me + second.me, them: first.them + second.them })
    }

    #[inline(always)]
    fn ending(&self, margin: i32) -> BySide<u128> {
        BySide { me: u128::from(margin > 0), them: u128::from(margin < 0) }
    }

    #[inline(always)]
    fn choices(&self, game: &G, position: G::Position) -> (Moves, Moves) {
        (game.moves(position), game.replies(position))
    }

    #[inline(always)]
    fn reduce(_: &Moves, _: &Moves, matrix: Matrix<BySide<u128>>) -> BySide<u128> {
        let mut sum = BySide { me: 0, them: 0 };
        for wins in matrix.cells {
            sum.me += wins.me;
            sum.them += wins.them;
        }
        sum
    }
}

/// The endings that I win.
pub(crate) struct Endings<G: Solvable>(RefCell<Fold<G, Wins>>);

impl<G: Solvable> Endings<G> {
    pub fn won(game: G) -> Self {
        Self(RefCell::new(Fold::new(game, Wins)))
    }

    pub fn after(&self, position: G::Position, mine: Move) -> u128 {
        let fold = &mut *self.0.borrow_mut();
        fold.game.replies(position).map(|theirs| fold.outcome(&position, mine, theirs).me).sum()
    }
}

/// Reduces each turn to the sum of its outcomes.
struct Count;

impl<G: Solvable> Reduction<G> for Count {
    type Value = u128;
    type Rows = Moves;
    type Columns = Moves;

    const MIRRORED: bool = true;

    #[inline(always)]
    fn fork(fold: &mut Fold<G, Self>, fork: ForkAhead<G>) -> Option<u128> {
        Some(fold.branch(fork, 0) + fold.branch(fork, 1))
    }

    #[inline(always)]
    fn ending(&self, _: i32) -> u128 {
        1
    }

    #[inline(always)]
    fn choices(&self, game: &G, position: G::Position) -> (Moves, Moves) {
        (game.moves(position), game.replies(position))
    }

    #[inline(always)]
    fn reduce(_: &Moves, _: &Moves, matrix: Matrix<u128>) -> u128 {
        let mut sum = 0;
        for count in matrix.cells {
            sum += count;
        }
        sum
    }
}

/// Every ending, whoever wins it.
pub(crate) struct AllEndings<G: Solvable>(Fold<G, Count>);

impl<G: Solvable> AllEndings<G> {
    pub fn new(game: G) -> Self {
        Self(Fold::new(game, Count))
    }

    pub fn from(&mut self, position: G::Position) -> u128 {
        self.0.value(position)
    }
}
