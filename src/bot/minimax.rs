use super::evidence::{Bot, Evidence};
use crate::analysis::{Maximin, Odds, Strategy};
use crate::game::Solvable;

/// Searches with alpha-beta pruning, assuming that the opponent sees its move and answers best.
///
/// It maximises its final lead: by win or loss alone, nearly every deal of Femto would look lost.
pub struct Minimax<G: Solvable> {
    maximin: Maximin<G>,
}

impl<G: Solvable> Minimax<G> {
    /// A bot for this game.
    pub fn new(game: G) -> Self {
        Self { maximin: Maximin::new(game) }
    }

    /// The final lead that it can guarantee from here.
    pub fn safe_margin(&self, position: G::Position) -> i32 {
        self.maximin.margin(position)
    }
}

impl<G: Solvable> Strategy<G> for Minimax<G> {
    fn odds(&self, position: G::Position) -> Odds {
        let game = self.maximin.game;
        let best = self.maximin.best_moves(position, game.moves(position));
        Odds::certain(game.break_tie(position, best))
    }
}

impl<G: Solvable> Bot<G> for Minimax<G> {
    fn evidence(&self, position: G::Position) -> Evidence {
        // A fresh search, so that the counts do not depend on what was asked before.
        let fresh = Maximin::new(self.maximin.game);
        let margins = fresh.game.moves(position).map(|mine| fresh.guarantee(position, mine)).collect();
        let (visited, skipped) = fresh.work_done();
        Evidence::Search { margins, visited, skipped }
    }
}
