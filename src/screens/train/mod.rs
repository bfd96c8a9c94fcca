//! The training room, without the screen: what each press does, what is saved, and what is said.

mod events;
mod form;
mod outcome;
mod requests;
mod run_client;
mod screen;
mod status;
#[cfg(test)]
mod tests;

pub(crate) use form::{Edit, Form};
pub(crate) use outcome::Storing;
pub(crate) use requests::{Awaited, WinningLine};
pub(crate) use run_client::{Order, Phase};
pub(crate) use screen::{Place, Press, Room, Sheet};
