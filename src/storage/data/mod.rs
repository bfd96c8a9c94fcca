//! What is remembered, apart from how it is stored.

mod bots;
mod note;
mod scope;

pub(crate) use bots::{AllBotData, BotData};
pub(crate) use note::{LATEST_TIME, Note, NoteRef};
pub(crate) use scope::{BotKey, Scope};
