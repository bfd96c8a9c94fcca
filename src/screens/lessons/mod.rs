//! The lessons for teachers. `build/lessons.rs` makes their text from the Markdown in `locales`.

mod lesson;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use lesson::Lesson;
pub(crate) use text::{LessonSection, LessonText, LiveLink};
