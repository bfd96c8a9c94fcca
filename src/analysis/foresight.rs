//! What can be forced against an opponent who sees my move before answering.

use std::cell::RefCell;

use super::position_map::PositionMap;
use crate::game::{BySide, Game, History, Move, Moves, Side};

/// The final lead that I can be sure of, from any position. It is in whole numbers, so a *sure win*
/// is a fact of the game that no rounding can change.
pub(crate) struct Foresight<G: Game> {
    pub game: G,
    known: RefCell<PositionMap<i32>>,
}

impl<G: Game> Foresight<G> {
    pub fn new(game: G) -> Self {
        Self { game, known: RefCell::new(PositionMap::new(game.slots())) }
    }

    pub fn margin(&self, position: G::Position) -> i32 {
        if let Some(margin) = self.game.margin(position) {
            return margin;
        }
        let slot = self.game.slot(position);
        if let Some(known) = slot.and_then(|slot| self.known.borrow().get(slot)) {
            return known;
        }
        let best =
            self.game.moves(position).fold(i32::MIN, |best, mine| best.max(self.above(best, position, mine)));
        if let Some(slot) = slot {
            self.known.borrow_mut().set(slot, best);
        }
        best
    }

    /// What a move guarantees, which is exact only if it is above `floor`.
    fn above(&self, floor: i32, position: G::Position, mine: Move) -> i32 {
        let mut least = i32::MAX;
        for theirs in self.game.replies(position) {
            least = least.min(self.margin(self.game.after(position, mine, theirs)));
            if least <= floor {
                break;
            }
        }
        least
    }

    /// The final lead that one move makes sure of.
    pub fn guarantee(&self, position: G::Position, mine: Move) -> i32 {
        self.above(i32::MIN, position, mine)
    }

    /// My moves that win whatever the opponent does.
    pub fn sure_wins(&self, position: G::Position) -> Moves {
        self.game.moves(position).filter(|&mine| self.above(0, position, mine) > 0).collect()
    }

    /// The candidate that guarantees most.
    pub fn best_among(&self, position: G::Position, candidates: Moves) -> Move {
        candidates.best_by(|mine| self.guarantee(position, mine)).lowest()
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
