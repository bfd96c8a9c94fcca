//! What can be forced against an opponent who sees my move before answering.

use std::cell::RefCell;

use super::alpha_beta::{AlphaBeta, Window};
use crate::game::{BySide, History, Move, Moves, Side, Solvable};

/// The final lead that I can be sure of, from any position. It is in whole numbers, so a *sure win*
/// is a fact of the game that no rounding can change.
pub(crate) struct Maximin<G: Solvable> {
    pub game: G,
    search: RefCell<AlphaBeta<G>>,
}

impl<G: Solvable> Maximin<G> {
    pub fn new(game: G) -> Self {
        Self { game, search: RefCell::new(AlphaBeta::new(game)) }
    }

    pub fn margin(&self, position: G::Position) -> i32 {
        self.search.borrow_mut().best_move(position, Window::OPEN)
    }

    /// The positions visited so far, and the branches that were pruned or had been seen before.
    pub fn work_done(&self) -> (u64, u64) {
        let search = self.search.borrow();
        (search.visited, search.skipped)
    }

    /// The final lead that one move makes sure of.
    pub fn guarantee(&self, position: G::Position, mine: Move) -> i32 {
        self.search.borrow_mut().best_reply(position, mine, Window::OPEN)
    }

    /// My moves that win whatever the opponent does.
    pub fn sure_wins(&self, position: G::Position) -> Moves {
        let (mut search, win_or_not) = (self.search.borrow_mut(), Window { low: 0, high: 1 });
        self.game.moves(position).filter(|&mine| search.best_reply(position, mine, win_or_not) > 0).collect()
    }

    /// The candidates that guarantee most.
    pub fn best_moves(&self, position: G::Position, candidates: Moves) -> Moves {
        let (mut search, mut window) = (self.search.borrow_mut(), Window::OPEN);
        candidates.best_by(|mine| {
            let guarantee = search.best_reply(position, mine, window);
            // Of a move that is worse than an earlier one, it does not matter how much worse.
            window.low = window.low.max(guarantee - 1);
            guarantee
        })
    }

    /// The lowest of those.
    pub fn best_among(&self, position: G::Position, candidates: Moves) -> Move {
        self.best_moves(position, candidates).lowest()
    }

    /// The candidate that leaves my move least.
    pub fn answer_among(&self, position: G::Position, mine: Move, candidates: Moves) -> Move {
        candidates.best_by(|theirs| -self.margin(self.game.after(position, mine, theirs))).lowest()
    }

    pub fn answer(&self, position: G::Position, mine: Move) -> Move {
        self.answer_among(position, mine, self.game.replies(position))
    }

    /// The rest of a game, with my best moves and their best answers.
    pub fn played_out(&self, mut history: History<G>) -> History<G> {
        while history.margin().is_none() {
            let position = history.view(Side::Me);
            let me = self.best_among(position, self.game.moves(position));
            history.push(BySide { me, them: self.answer(position, me) });
        }
        history
    }
}
