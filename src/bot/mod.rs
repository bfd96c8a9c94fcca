//! Ways to play any game. None knows any rules beyond what [`Game`](crate::game::Game) tells it.

pub mod checkers;
mod evidence;
mod fembot;
mod learner;
mod learning;
mod minimax;
pub(crate) mod neural;
mod packing;
mod perfect;
mod random;
pub(crate) mod reader;
mod tallies;

pub use evidence::{Bot, Evidence};
pub use fembot::Fembot;
pub use learner::Learner;
pub(crate) use learner::Rewards;
pub(crate) use learning::Learning;
pub use minimax::Minimax;
pub use perfect::Perfect;
pub use random::Random;
pub(crate) use tallies::Tallies;
