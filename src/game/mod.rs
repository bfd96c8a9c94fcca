//! The rules of the games.
//!
//! Every game is a [`Game`]. Femto and Matchsticks are also [`Solvable`] and [`Tallied`].

mod action;
pub mod checkers;
mod error;
mod femto;
mod history;
mod matchsticks;
mod moves;
mod side;
mod traits;

pub use action::{Action, Verb};
pub use error::RulesError;
pub(crate) use femto::Place;
pub use femto::{Femto, FemtoPosition, Pack, Reveal};
pub(crate) use history::{Declaration, Ending, History, Turn};
pub use matchsticks::{LastMatch, Matchsticks, MatchsticksPosition};
pub(crate) use moves::MAX_MOVES;
pub use moves::{Move, Moves};
pub(crate) use side::{BySide, Side};
pub(crate) use traits::{Fork, NetworkInputs, points};
pub use traits::{Game, Solvable, Tallied};
