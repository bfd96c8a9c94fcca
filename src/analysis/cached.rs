use std::cell::RefCell;

use super::odds::{Odds, Strategy};
use super::position_map::PositionMap;
use crate::game::Solvable;

/// A strategy that is asked about the start of each round only once, however many walks pass through it.
pub(crate) struct CachedStrategy<'a, G> {
    game: G,
    strategy: &'a dyn Strategy<G>,
    odds: RefCell<PositionMap<Option<Odds>>>,
}

impl<'a, G: Solvable> CachedStrategy<'a, G> {
    pub fn new(game: G, strategy: &'a dyn Strategy<G>) -> Self {
        Self { game, strategy, odds: RefCell::new(PositionMap::new(game.slots())) }
    }
}

impl<G: Solvable> Strategy<G> for CachedStrategy<'_, G> {
    fn odds(&self, position: G::Position) -> Odds {
        let Some(slot) = self.game.slot(position) else { return self.strategy.odds(position) };
        let known = self.odds.borrow().get(slot).flatten();
        known.unwrap_or_else(|| {
            let odds = self.strategy.odds(position);
            self.odds.borrow_mut().set(slot, Some(odds));
            odds
        })
    }
}
