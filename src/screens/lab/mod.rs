//! The lab: a game's questions to guess at, experiments to set beside them, and the work behind the
//! answers. What the questions are is up to [each game](crate::questions::Subject).

mod arena;
mod cards;
mod experiment;
mod link;
mod notes;
mod scheduler;
mod screen;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use cards::{Card, Download, Shown};
pub(crate) use experiment::{Bin, Experiment, Histogram};
pub(crate) use link::Inquiry;
pub(crate) use notes::Notebook;
pub(crate) use scheduler::{Archive, Status};
pub(crate) use screen::{Lab, Layout, Press, Surroundings};
pub(crate) use task::{Task, Topic};
