//! Portable Draughts Notation, in which players keep their games.

mod builder;
mod error;
mod game;
mod lettered;
mod other_games;
mod read;
mod result;
mod tokens;
mod tree;

pub use error::{PdnCause, PdnDoubt, PdnWarning};
pub use game::PdnGame;
pub use read::{PdnError, PdnReader};
pub use result::PdnResult;
pub use tree::{PdnMark, PdnNode, PdnNotes, PdnTree};
