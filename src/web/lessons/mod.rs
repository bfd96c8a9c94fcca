//! The lessons: a list of them, and one to read or print.

mod list;
mod page;

pub(crate) use list::{lesson_list, lessons_link};
pub(crate) use page::LessonPage;
