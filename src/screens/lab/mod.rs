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

pub(crate) use cards::{AnswerState, LabDownload, QuestionCard};
pub(crate) use experiment::{Bin, Experiment, Histogram};
pub(crate) use link::LabLink;
pub(crate) use notes::LabNotes;
pub(crate) use scheduler::{LabStatus, ResultCache};
pub(crate) use screen::{DeviceData, LabAction, LabLayout, LabScreen};
pub(crate) use task::{LabTask, TaskKind};
