//! What saved data looks like, in storage and in exports. Every release must go on reading it.
//!
//! These types stand apart from the live ones, and have a reader of their own. So neither a rename, nor a
//! new link parser, nor a new order of deals can change what old data means.

mod game;
mod names;
mod note;

pub(super) use game::{StoredGame, stored_games};
pub(super) use names::{read_bot, read_rules, write_bot, write_rules};
pub(crate) use note::Solved;
pub(super) use note::StoredNote;
