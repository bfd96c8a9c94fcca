use super::evidence::{Bot, Evidence};
use crate::analysis::{Endings, Odds, Strategy};
use crate::game::{Move, Solvable};

/// Counts every way that the game can end, and makes the move with the most endings that it wins.
/// A move that wins on the spot comes first. After rbryan/fembot (2016).
pub struct Fembot<G: Solvable> {
    game: G,
    won: Endings<G>,
}

impl<G: Solvable> Fembot<G> {
    /// A bot for this game.
    pub fn new(game: G) -> Self {
        Self { game, won: Endings::won(game) }
    }

    pub(crate) fn endings_won(&self, position: G::Position) -> Vec<u128> {
        self.game.moves(position).map(|mine| self.won.after(position, mine)).collect()
    }

    fn wins_at_once(&self, position: G::Position, mine: Move) -> bool {
        self.game
            .replies(position)
            .all(|theirs| self.game.margin(self.game.after(position, mine, theirs)) > Some(0))
    }
}

impl<G: Solvable> Strategy<G> for Fembot<G> {
    fn odds(&self, position: G::Position) -> Odds {
        let merit = |mine| (self.wins_at_once(position, mine), self.won.after(position, mine));
        Odds::certain(self.game.break_tie(position, self.game.moves(position).best_by(merit)))
    }
}

impl<G: Solvable> Bot<G> for Fembot<G> {
    fn evidence(&self, position: G::Position) -> Evidence {
        Evidence::Endings(self.endings_won(position))
    }
}
