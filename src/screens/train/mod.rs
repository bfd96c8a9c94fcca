//! The workshop, without the screen: what each press does, what is saved, and what is said.

mod actions;
mod chart;
mod comparison;
mod form;
mod link;
mod outcome;
mod requests;
mod run_client;
mod screen;
mod status;
#[cfg(test)]
mod tests;

pub(crate) use actions::{PlanEdit, TrainAction};
pub(crate) use chart::{ChartLine, CurveChart};
pub(crate) use comparison::REPEAT_SEEDS;
pub(crate) use form::{TrainEdit, TrainForm};
pub(crate) use link::TrainLink;
pub(crate) use outcome::Persistence;
pub(crate) use requests::{TrainReply, TrainRequest, WorkerCommand, WorkerRole};
pub(crate) use run_client::RunPhase;
pub(crate) use screen::{Awaited, TrainDialog, TrainScreen, WinningLine};
