//! Games that travel between devices: a shared review, its challenge, and play by link.

mod challenge;
mod code;
mod envelope;
mod link_games;
mod status;
#[cfg(test)]
mod tests;

pub(crate) use challenge::{Challenge, ChallengeSide};
pub(crate) use code::{GAME_ROUTE, ReceivedGame, link_to_friend, link_to_review, pasted_link};
pub(crate) use link_games::{
    LinkAction, LinkGameSource, LinkNotice, MY_NAME, act, discard_link_game, link_game, link_games,
    open_link_game, turns_to_take,
};
pub(crate) use status::LinkStage;
