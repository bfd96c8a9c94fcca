use yew::prelude::*;

use super::text::lesson_text;
use crate::screens::lessons::Lesson;
use crate::util::Keyword;
use crate::web::widgets::route;
use crate::words::message;

pub fn lesson_list() -> Html {
    html! {
        <div class="lessons">
            for (lesson, text) in Lesson::all().map(|lesson| (lesson, lesson_text(lesson))) {
                <section class="panel">
                    <h2 lang={text.language.clone()}>{text.opening.heading}</h2>
                    <p lang={text.language.clone()}>{text.summary}</p>
                    <a class="button primary" href={route(lesson.link())}>{message!("lessons-open", lesson = lesson.word())}</a>
                </section>
            }
        </div>
    }
}
