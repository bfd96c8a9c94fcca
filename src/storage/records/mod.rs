//! What is kept: what the bots know, finished and open games, puzzles and training runs.

mod bots;
mod journal;
mod note;
mod open_games;
mod runs;

pub(crate) use bots::{Knowledge, Memories, Record};
pub(crate) use note::{Note, Topic};
pub(crate) use open_games::{OwnGames, Shelved};
pub(crate) use runs::{Origin, RunLog, Saving};
