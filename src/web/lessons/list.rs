use yew::prelude::*;

use crate::screens::lessons::Lesson;
use crate::util::Keyword;
use crate::web::widgets::{Panel, route};

/// The way to the lessons, which have no tab.
pub fn lessons_link() -> Html {
    html! { <a class="button quiet" href={route("lessons")}>{"Lessons"}</a> }
}

pub fn lesson_list() -> Html {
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
