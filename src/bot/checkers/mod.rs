//! The bots that play Checkers, and the search and the learning behind them.
//!
//! Everything here is seeded and budgeted by positions, so it gives the same on every device.
//!
//! Play a game out, and write it down:
//!
//! ```
//! use femto_matchsticks::{bot::checkers::*, game::checkers::*};
//!
//! let bot = CheckersBot::Minimax(CheckersLevel::ALL[2]);
//! let mut game = CheckersRecord::new("B:W18,22,30:B9,10,13".parse()?);
//! while game.ending().is_none() {
//!     game.play(bot.choose(&game, 7).unwrap().chosen)?; // 7 is the seed.
//! }
//! assert!(PdnGame::new(game).to_string().contains("1. 10-14")); // Anything else loses a man.
//! # Ok::<(), CheckersError>(())
//! ```
//!
//! [`CheckersBot::Zero`] is the strongest. [`CheckersEngine::zero`] is its search with a limit of your own,
//! [`CheckersEndings`] has the truth about four pieces, [`CheckersShot`] finds puzzles, and [`ZeroTraining`] trains a
//! network afresh.
//!
//! Teach the Learner:
//!
//! ```
//! use femto_matchsticks::bot::checkers::*;
//!
//! let learner = CheckersLearner::trained(20, None, 1); // 20 games against itself, from seed 1.
//! assert!(learner.weights.get(CheckersFeature::Men) > 0.0); // Nobody told it that men are worth having.
//! let bot = CheckersBot::Learner(learner.weights);
//! assert!(CheckersMatch::new(bot, CheckersBot::Random, 1).score() > 0.9);
//! ```

mod alpha_beta;
mod endings;
mod features;
mod learner;
mod matches;
mod minimax;
mod network;
mod ordering;
mod patterns;
mod player;
mod pondering;
mod sampling;
mod score;
mod search;
mod selectivity;
mod shots;
mod training;
mod transpositions;
mod weights;
mod zero;

pub use endings::CheckersEndings;
pub use features::CheckersFeature;
pub use learner::CheckersLearner;
pub use matches::CheckersMatch;
pub use minimax::CheckersLevel;
pub use network::{ZeroEvaluator, ZeroNetwork};
pub use player::{CheckersBot, CheckersChoice, CheckersEvidence};
pub(crate) use pondering::ZeroPondering;
pub use sampling::SampledMove;
pub use score::{CheckersEvaluator, CheckersScore, ScoredLine};
pub use search::{CheckersEngine, CheckersSearch, SearchLimit, SearchReport};
pub use selectivity::Selectivity;
pub use shots::{CheckersShot, ShotGain, ShotName};
pub use training::{ZeroRound, ZeroTraining};
pub use weights::CheckersWeights;
