//! What is kept: what the bots know, finished and open games, puzzles and training runs.

mod bots;
mod journal;
mod keyed;
mod note;
mod open_games;
mod runs;

pub(crate) use super::format::NoteTopic;
pub(crate) use bots::{AllBotData, BotData, WinRecord};
pub(crate) use keyed::Preference;
pub(crate) use note::Note;
pub(crate) use open_games::{OpenGame, TabGames};
pub(crate) use runs::{RunLog, RunOrigin, SaveOutcome};
