//! The workshop, and its quick lesson over the table. Both draw a
//! [`TrainScreen`](crate::screens::train::TrainScreen), pass on presses, and keep its workers and its timers.

mod chart;
mod dialogs;
mod quick_lesson;
mod screen;
mod view;
mod workshop;

pub(crate) use quick_lesson::QuickLessonDialog;
pub(crate) use screen::TrainPage;
