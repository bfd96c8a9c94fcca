//! The lab: a game's questions to guess at, experiments to set beside them, and the work behind the
//! answers. What the questions are is up to [each game](crate::questions::Subject).

mod arena;
mod experiment;
mod inquiry;
mod model;
mod notebook;
mod showing;
mod task;
#[cfg(test)]
mod tests;
mod workbench;

pub(crate) use experiment::{Bin, Experiment, Histogram};
pub(crate) use inquiry::Inquiry;
pub(crate) use model::{Lab, Layout, Press, Surroundings};
pub(crate) use notebook::{Notebook, Origin};
pub(crate) use showing::{Card, Download, Shown};
pub(crate) use task::{Task, Topic};
pub(crate) use workbench::{Archive, Status};
