//! One network's opinion of a position, from both sides of the table.

use super::network::{Network, NetworkPass};
use crate::game::{Move, Moves, NetworkInputs};

/// No guess is quite as sure as an ending, so a win in hand always comes first.
const LARGEST_LOG_ODDS: f32 = 20.0;

/// Scores positions so that the two sides' scores always add up to 1.
///
/// A network's inputs do not say whose turn it is, so it is shown the view of each side that has
/// a move to make, and the log-odds are averaged.
#[derive(Default)]
pub(crate) struct Evaluator {
    views: [NetworkPass; 2],
    /// What each view counted for: the opponent's is negative, and that of a side that waits is 0.
    says: [f32; 2],
}

impl Evaluator {
    pub fn score<G: NetworkInputs>(&mut self, network: &Network, game: G, position: G::Position) -> f64 {
        let waiting = Moves::only(Move::WAIT);
        self.says = if game.replies(position) == waiting {
            [1.0, 0.0]
        } else if game.moves(position) == waiting {
            [0.0, -1.0]
        } else {
            [0.5, -0.5]
        };
        let mut log_odds = 0.0;
        for ((pass, say), view) in self.views.iter_mut().zip(self.says).zip([position, game.flip(position)]) {
            if say != 0.0 {
                log_odds += say * pass.run(network, game, view).log_odds();
            }
        }
        1.0 / (1.0 + f64::from(libm::expf(-log_odds.clamp(-LARGEST_LOG_ODDS, LARGEST_LOG_ODDS))))
    }

    /// Adds the gradient of the cross-entropy for the position last scored, which was `error` too high.
    pub fn backward(&self, network: &Network, error: f32, gradient: &mut Network) {
        for (pass, &say) in self.views.iter().zip(&self.says) {
            if say != 0.0 {
                pass.propagate(network, &[say * error], gradient);
            }
        }
    }
}
