//! Portable Draughts Notation, in which players keep their games.

mod builder;
mod error;
mod game;
mod other_games;
mod read;
mod tokens;
mod write;

pub use error::{PdnCause, PdnError};
pub use game::{PdnGame, PdnResult};
pub use read::PdnReader;
