//! The training room, and its quick lesson over the table. Both draw a [`train::Room`], pass on
//! presses, and keep its workers and its timer.

mod dialogs;
mod practice;
mod run;
mod screen;
mod view;

pub(crate) use practice::QuickLesson;
pub(crate) use screen::Room;
