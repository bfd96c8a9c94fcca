//! One game, as a pure state machine: its set-up, its moves, its commentary and its saved form.

mod bot_name;
mod lineup;
mod link_game;
mod record;
mod setup;
mod state;
mod status;
#[cfg(test)]
mod tests;

pub(crate) use bot_name::BotName;
pub(crate) use lineup::{levels, lineup};
pub(crate) use link_game::{LinkGame, LinkStep};
pub(crate) use record::{Figures, FinishedGame, GameRecord};
pub(crate) use setup::{Opponent, Setup};
pub(crate) use state::{Awaiting, Help, HiddenMove, Session};
pub(crate) use status::StatusLine;
