use super::evidence::{Bot, Evidence};
use crate::analysis::{Odds, Strategy};
use crate::game::Solvable;

/// Chooses evenly among its legal moves.
pub struct Random<G>(G);

impl<G: Solvable> Random<G> {
    /// A bot for this game.
    pub fn new(game: G) -> Self {
        Self(game)
    }
}

impl<G: Solvable> Strategy<G> for Random<G> {
    fn odds(&self, position: G::Position) -> Odds {
        Odds::even(self.0.moves(position))
    }
}

impl<G: Solvable> Bot<G> for Random<G> {
    fn evidence(&self, _: G::Position) -> Evidence {
        Evidence::Chance
    }
}
