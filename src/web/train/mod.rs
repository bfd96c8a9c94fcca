//! The training room, and its quick lesson over the table. Both draw a [`train::TrainPage`], pass on
//! presses, and keep its workers and its timer.

mod dialogs;
mod practice;
mod run;
mod screen;
mod view;

pub(crate) use practice::PracticeDialog;
pub(crate) use screen::TrainPage;
