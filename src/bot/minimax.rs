use std::cell::RefCell;

use super::evidence::{Bot, Evidence};
use crate::analysis::{Odds, PositionMap, Strategy};
use crate::game::{Game, Move};

/// Searches with alpha-beta pruning, assuming that the opponent sees its move and answers best.
///
/// It maximises its final lead: by win or loss alone, nearly every deal of Femto would look lost.
pub struct Minimax<G: Game> {
    game: G,
    search: RefCell<Search<G>>,
}

impl<G: Game> Minimax<G> {
    /// A bot for this game.
    pub fn new(game: G) -> Self {
        Self { game, search: RefCell::new(Search::new(game)) }
    }

    /// The final lead that it can guarantee from here.
    pub fn safe_margin(&self, position: G::Position) -> i32 {
        self.search.borrow_mut().best_move(position, Window::OPEN)
    }
}

impl<G: Game> Strategy<G> for Minimax<G> {
    fn odds(&self, position: G::Position) -> Odds {
        let mut search = self.search.borrow_mut();
        let best = self.game.moves(position).best_by(|mine| search.best_reply(position, mine, Window::OPEN));
        Odds::certain(self.game.break_tie(position, best))
    }
}

impl<G: Game> Bot<G> for Minimax<G> {
    fn evidence(&self, position: G::Position) -> Evidence {
        // A fresh search, so that the counts do not depend on what was asked before.
        let mut search = Search::new(self.game);
        let margins =
            self.game.moves(position).map(|mine| search.best_reply(position, mine, Window::OPEN)).collect();
        Evidence::Search { margins, visited: search.visited, skipped: search.skipped }
    }
}

/// A range of margins: those that a search cares about, or those that a position may still have.
#[derive(Clone, Copy, Default)]
struct Window {
    low: i32,
    high: i32,
}

impl Window {
    const OPEN: Self = Self { low: i32::MIN, high: i32::MAX };
}

struct Search<G> {
    game: G,
    transpositions: PositionMap<Window>,
    visited: u64,
    skipped: u64,
}

impl<G: Game> Search<G> {
    fn new(game: G) -> Self {
        Self { game, transpositions: PositionMap::new(game.slots()), visited: 0, skipped: 0 }
    }

    /// Exact inside the window; outside it, only a bound on that side.
    fn best_move(&mut self, position: G::Position, wanted: Window) -> i32 {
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

    fn best_reply(&mut self, position: G::Position, mine: Move, window: Window) -> i32 {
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
