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
mod features;
mod learner;
mod matches;
mod minimax;
mod patterns;
mod player;
mod sampling;
mod score;
mod search;
mod transpositions;
mod weights;

pub use features::CheckersFeature;
pub use learner::CheckersLearner;
pub use matches::CheckersMatch;
pub use minimax::CheckersLevel;
pub use player::{CheckersBot, CheckersChoice, CheckersEvidence};
pub use sampling::SampledMove;
pub use score::CheckersScore;
pub use search::{CheckersSearch, ScoredLine, SearchLimit, SearchReport};
pub use weights::CheckersWeights;
