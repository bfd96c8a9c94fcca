//! The lessons: a list of them, and one to read or print.

mod page;

pub use page::LessonPage;
use yew::prelude::*;

use super::widgets::{Panel, route};
use crate::game::Keyword;
use crate::lesson::Lesson;

/// The way to the lessons, which have no tab.
pub fn lessons_link() -> Html {
    html! { <a class="button quiet" href={route("lessons")}>{"Lessons"}</a> }
}

pub fn list() -> Html {
    html! {
        <div class="lessons">
            for lesson in Lesson::all() {
                <Panel title={lesson.text().opening.heading}>
                    <p>{lesson.text().summary}</p>
                    <a class="button primary" href={route(lesson.link())}>{format!("Open the {} lesson", lesson.word())}</a>
                </Panel>
            }
        </div>
    }
}
