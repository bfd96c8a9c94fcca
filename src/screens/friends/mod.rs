//! Games that travel between devices: a shared review, its challenge, and play by link.

mod challenge;
mod code;
mod envelope;
mod inbox;
mod list;
mod numbering;
mod paste;
mod status;
#[cfg(test)]
mod tests;
mod turns;

pub(crate) use challenge::{Challenge, ChallengeSide};
pub(crate) use code::{GAME_ROUTE, ReceivedGame, link_to_friend, link_to_review};
pub(crate) use inbox::{LinkGameSource, LinkNotice, open_link_game};
pub(crate) use list::{discard_link_game, link_games};
pub(crate) use paste::pasted_link;
pub(crate) use status::LinkStage;
pub(crate) use turns::{LinkAction, MY_NAME, act, link_game};
