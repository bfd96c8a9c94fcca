use std::cell::RefCell;

use super::odds::{Odds, Strategy};
use super::position_map::PositionMap;
use crate::game::{Moves, Solvable};

/// A strategy that is asked about the start of each round only once, however many walks pass through it.
pub(crate) struct CachedStrategy<'a, G> {
    game: G,
    strategy: &'a dyn Strategy<G>,
    /// The moves that can happen, and where their shares begin. Whole `Odds` would be ten times the size.
    supports: RefCell<PositionMap<(Moves, usize)>>,
    shares: RefCell<Vec<f64>>,
}

impl<'a, G: Solvable> CachedStrategy<'a, G> {
    pub fn new(game: G, strategy: &'a dyn Strategy<G>) -> Self {
        let supports = RefCell::new(PositionMap::new(game.slots()));
        Self { game, strategy, supports, shares: RefCell::default() }
    }
}

impl<G: Solvable> Strategy<G> for CachedStrategy<'_, G> {
    fn odds(&self, position: G::Position) -> Odds {
        let Some(slot) = self.game.slot(position) else { return self.strategy.odds(position) };
        let (mut supports, mut shares) = (self.supports.borrow_mut(), self.shares.borrow_mut());
        if let Some((support, start)) = supports.get(slot) {
            return Odds::from_shares(support, &shares[start..]);
        }
        let odds = self.strategy.odds(position);
        supports.set(slot, (odds.support(), shares.len()));
        shares.extend_from_slice(odds.shares());
        odds
    }
}
