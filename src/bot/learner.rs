use std::rc::Rc;

use super::evidence::{Bot, Evidence};
use super::tallies::Tallies;
use crate::analysis::{Odds, Strategy};
use crate::game::{History, Move, Side, Tallied};

/// Keeps a tally for each position that it can leave behind, and moves to the highest.
/// After Mikhail Golitsine's Matchsticks player (1998).
pub struct Learner<G> {
    game: G,
    tallies: Rc<Tallies>,
}

impl<G: Tallied> Learner<G> {
    /// A bot with every tally at 0, which therefore plays at random.
    pub fn new(game: G) -> Self {
        Self::knowing(game, Rc::default())
    }

    pub(crate) fn knowing(game: G, tallies: Rc<Tallies>) -> Self {
        Self { game, tallies }
    }

    /// Learns from a finished game, given each position that it saw, its move there and its
    /// final lead. Each position that it left gains 1 after a win and loses 1 after a loss.
    pub fn learn(&mut self, moves: impl IntoIterator<Item = (G::Position, Move)>, margin: i32) {
        Rc::make_mut(&mut self.tallies).add_all(&lesson(self.game, moves, margin));
    }

    /// The tally of the position that a move leaves.
    pub fn tally(&self, position: G::Position, chosen: Move) -> i32 {
        self.tallies.get(self.game.tally_key(position, chosen))
    }
}

/// The changes to the tallies that one game brings.
fn lesson<G: Tallied>(game: G, moves: impl IntoIterator<Item = (G::Position, Move)>, margin: i32) -> Tallies {
    let mut changes = Tallies::default();
    for (position, chosen) in moves.into_iter().filter(|(_, chosen)| *chosen != Move::WAIT) {
        changes.add(game.tally_key(position, chosen), margin.signum());
    }
    changes
}

impl<G: Tallied> Strategy<G> for Learner<G> {
    fn odds(&self, position: G::Position) -> Odds {
        Odds::even(self.game.moves(position).best_by(|mine| self.tally(position, mine)))
    }
}

impl<G: Tallied> Bot<G> for Learner<G> {
    fn evidence(&self, position: G::Position) -> Evidence {
        Evidence::Tallies(self.game.moves(position).map(|mine| self.tally(position, mine)).collect())
    }
}

impl<G: Tallied> History<G> {
    /// What the Learner takes from this game if it played that side: nothing, until it is over.
    pub fn lesson(&self, side: Side) -> Tallies {
        lesson(self.game, self.moves_of(side), self.game.margin(self.view(side)).unwrap_or(0))
    }
}
