use super::evidence::{Bot, Evidence};
use crate::analysis::{AgainstChance, Odds, Solver, Strategy};
use crate::game::Solvable;

/// Tight, because what a move gives away adds up over a game.
const ROUNDING: f64 = 1e-12;

/// Plays a Nash equilibrium, so that no opponent can hold it below a position's value.
///
/// Where single moves guarantee the value it takes the one that does best against [`Random`](super::Random),
/// and so fights on when lost.
pub struct Perfect<G: Solvable> {
    solver: Solver<G>,
    against_random: AgainstChance<G>,
}

impl<G: Solvable> Perfect<G> {
    /// A bot for this game. It solves positions as it meets them.
    pub fn new(game: G) -> Self {
        Self { solver: Solver::new(game), against_random: AgainstChance::new(game) }
    }

    pub(crate) fn solver(&self) -> &Solver<G> {
        &self.solver
    }

    pub(crate) fn against_random(&self) -> &AgainstChance<G> {
        &self.against_random
    }
}

impl<G: Solvable> Strategy<G> for Perfect<G> {
    fn odds(&self, position: G::Position) -> Odds {
        let safe = self.solver.safe_moves(position, ROUNDING);
        match safe.len() {
            0 => self.solver.equilibrium(position).mine,
            1 => Odds::even(safe),
            _ => Odds::certain(self.against_random.best_among(position, safe)),
        }
    }
}

impl<G: Solvable> Bot<G> for Perfect<G> {
    fn evidence(&self, position: G::Position) -> Evidence {
        Evidence::Payoffs(self.solver.payoffs(position))
    }
}
