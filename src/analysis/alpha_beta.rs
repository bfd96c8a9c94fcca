//! The search behind [`Maximin`](super::Maximin).

use super::position_map::PositionMap;
use crate::game::{Move, Solvable};

/// A range of margins: those that a search cares about, or those that a position may still have.
#[derive(Clone, Copy, Default)]
pub(super) struct Window {
    pub low: i32,
    pub high: i32,
}

impl Window {
    pub const OPEN: Self = Self { low: i32::MIN, high: i32::MAX };
}

pub(super) struct AlphaBeta<G> {
    game: G,
    transpositions: PositionMap<Window>,
    pub visited: u64,
    pub skipped: u64,
}

impl<G: Solvable> AlphaBeta<G> {
    pub fn new(game: G) -> Self {
        Self { game, transpositions: PositionMap::new(game.slots()), visited: 0, skipped: 0 }
    }

    /// Exact inside the window; outside it, only a bound on that side.
    pub fn best_move(&mut self, position: G::Position, wanted: Window) -> i32 {
        if let Some(margin) = self.game.margin(position) {
            self.visited += 1;
            return margin;
        }
        let slot = self.game.slot(position);
        let mut known = slot.and_then(|slot| self.transpositions.get(slot)).unwrap_or(Window::OPEN);
        let window = Window { low: wanted.low.max(known.low), high: wanted.high.min(known.high) };
        if window.low >= window.high {
            self.skipped += 1;
            return if known.high <= wanted.low { known.high } else { known.low };
        }
        self.visited += 1;

        let mut best = i32::MIN;
        let mut moves = self.game.moves(position);
        while best < window.high
            && let Some(mine) = moves.next()
        {
            best = best.max(self.best_reply(position, mine, Window { low: window.low.max(best), ..window }));
        }
        self.skipped += (moves.len() * self.game.replies(position).len()) as u64;

        if best > window.low {
            known.low = best;
        }
        if best < window.high {
            known.high = best;
        }
        if let Some(slot) = slot {
            self.transpositions.set(slot, known);
        }
        best
    }

    pub fn best_reply(&mut self, position: G::Position, mine: Move, window: Window) -> i32 {
        let mut worst = i32::MAX;
        let mut replies = self.game.replies(position);
        while worst > window.low
            && let Some(theirs) = replies.next()
        {
            let next = self.game.after(position, mine, theirs);
            worst = worst.min(self.best_move(next, Window { high: window.high.min(worst), ..window }));
        }
        self.skipped += replies.len() as u64;
        worst
    }
}
