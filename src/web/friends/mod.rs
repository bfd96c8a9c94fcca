//! Games that travel between devices.

mod challenge;
mod game;
mod list;
mod send;
mod shared;
mod view;

pub(crate) use challenge::{ShareButton, both_results};
pub(crate) use game::LinkGamePage;
pub(crate) use list::FriendsPage;
pub(crate) use send::resign_dialog;
pub(crate) use shared::SharedGamePage;
