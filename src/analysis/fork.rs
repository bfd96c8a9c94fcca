//! A [`Fork`] seen from the turn before it, so that a walk builds only the positions that it needs.

use super::odds::Strategy;
use crate::game::{Fork, Move, Side, Solvable};

#[derive(Clone, Copy)]
pub(super) struct ForkAhead<'a, G: Solvable> {
    before: &'a G::Position,
    mine: Move,
    theirs: Move,
    fork: Fork,
}

impl<'a, G: Solvable> ForkAhead<'a, G> {
    #[inline(always)]
    pub fn after(game: &G, before: &'a G::Position, mine: Move, theirs: Move) -> Option<Self> {
        Some(Self { before, mine, theirs, fork: game.fork(*before, mine, theirs)? })
    }

    #[inline(always)]
    pub fn chooser(self) -> Side {
        self.fork.chooser
    }

    #[inline(always)]
    pub fn slot(self, index: usize) -> usize {
        self.fork.slots[index]
    }

    /// The position after the chooser's first or second move.
    #[inline(always)]
    pub fn branch(self, game: &G, index: usize) -> G::Position {
        let turn = self.chooser().assign(self.fork.moves[index], Move::WAIT);
        game.after(game.after(*self.before, self.mine, self.theirs), turn.me, turn.them)
    }

    /// The chance of each move, if the chooser plays by this strategy.
    #[inline(always)]
    pub fn shares(self, game: &G, strategy: &dyn Strategy<G>) -> [f64; 2] {
        let position = game.after(*self.before, self.mine, self.theirs);
        let odds = strategy.odds(self.chooser().assign(position, game.flip(position)).me);
        [odds.of(self.fork.moves[0]), odds.of(self.fork.moves[1])]
    }
}
