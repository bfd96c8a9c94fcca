//! The lab: a game's questions to guess at, a class's results to set beside them, and the work behind the
//! answers. What the questions are is up to [each game](crate::teaching::lab::LabSubject).

mod arena;
mod chart;
mod class;
mod class_actions;
mod downloads;
mod hand_in;
mod link;
mod notes;
mod paste;
mod results_box;
mod scheduler;
mod screen;
mod slide;
#[cfg(test)]
mod tests;

pub(crate) use chart::{ChartColumn, ChartSeries, ColumnChart, GalleryHand, LabChart};
pub(crate) use class::{ResultsBatch, class_title};
pub(crate) use class_actions::ClassAction;
pub(crate) use downloads::LabDownload;
pub(crate) use hand_in::{HandInChoice, Sitting, can_hand_in};
pub(crate) use link::LabLink;
pub(crate) use notes::{LabNotes, SampleSource};
pub(crate) use paste::{ColumnRole, RefusedLine};
pub(crate) use results_box::{ColumnGrid, ResultsAction, ResultsPanel};
pub(crate) use scheduler::{LabStatus, LabTask, ResultCache, TaskKind};
pub(crate) use screen::{LabAction, LabLayout, LabScreen};
pub(crate) use slide::{AnswerState, Slide, SlidePart};
