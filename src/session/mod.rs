//! One game, as a pure state machine: its set-up, its moves, its commentary and its saved form.

mod lineup;
mod link_game;
mod record;
mod setup;
mod spelling;
mod state;
mod status;
#[cfg(test)]
mod tests;

pub(crate) use lineup::{BotName, HasLineup, Lineup, OwnName, levels, lineup};
pub(crate) use link_game::{LinkGame, LinkStep};
pub(crate) use record::{Figures, FinishedGame, GameRecord};
pub(crate) use setup::{Opponent, Setup};
pub(crate) use spelling::{StoredSpelling, read_word, write_word};
pub(crate) use state::{Awaiting, Help, HiddenMove, Session};
pub(crate) use status::{StatusLine, offer_of_draw};
