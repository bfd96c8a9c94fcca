//! Games that travel between devices.

mod challenge;
mod game;
mod list;
mod send;
mod share;
mod shared;
mod view;

pub(crate) use challenge::challenge_results;
pub(crate) use game::LinkGamePage;
pub(crate) use list::FriendsPage;
pub(crate) use share::ShareButton;
pub(crate) use shared::SharedGamePage;
