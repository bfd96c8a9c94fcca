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

pub(crate) use form::{TrainEdit, TrainForm};
pub(crate) use outcome::Persistence;
pub(crate) use requests::{Awaited, WinningLine};
pub(crate) use run_client::{RunPhase, WorkerCommand};
pub(crate) use screen::{TrainAction, TrainDialog, TrainLayout, TrainScreen};
