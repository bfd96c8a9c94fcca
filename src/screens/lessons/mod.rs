//! The lessons for teachers. `build.rs` makes their text from the Markdown in `docs`.

mod lesson;
#[cfg(test)]
mod tests;

pub(crate) use lesson::{Lesson, LessonSection, LessonText, LiveLink};
