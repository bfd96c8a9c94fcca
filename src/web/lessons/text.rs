use crate::screens::lessons::{Lesson, LessonText};
use crate::util::Keyword;
use crate::web::browser;
use crate::words::html_with_notation_isolated;

/// A lesson in the language in use.
pub fn lesson_text(lesson: Lesson) -> LessonText {
    let packed = browser::packed_text(&format!("lessons/{}", lesson.word()));
    let mut text = LessonText::read(&packed.unwrap_or_default());
    if browser::is_right_to_left() {
        for section in text.sections.iter_mut().chain([&mut text.opening]) {
            section.html = html_with_notation_isolated(&section.html);
        }
    }
    text
}
