use std::cell::RefCell;

use super::odds::{Odds, Strategy};
use super::position_map::Table;
use crate::game::Game;

/// A strategy that is asked about the start of each round only once, however many walks pass through it.
pub(crate) struct Remembered<'a, G> {
    game: G,
    strategy: &'a dyn Strategy<G>,
    odds: RefCell<Table<Option<Odds>>>,
}

impl<'a, G: Game> Remembered<'a, G> {
    pub fn new(game: G, strategy: &'a dyn Strategy<G>) -> Self {
        Self { game, strategy, odds: RefCell::new(Table::new(game.slots())) }
    }
}

impl<G: Game> Strategy<G> for Remembered<'_, G> {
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
