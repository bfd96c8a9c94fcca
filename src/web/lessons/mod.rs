//! The lessons: a list of them, and one to read or print.

mod list;
mod page;
mod text;

pub(crate) use list::lesson_list;
pub(crate) use page::LessonPage;
