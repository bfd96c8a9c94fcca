//! The way in: the stories, the workshop and the lessons.

use yew::prelude::*;

use super::view::TrainView;
use crate::opponents::training::{Story, stories};
use crate::screens::train::TrainAction;
use crate::util::Keyword;
use crate::web::widgets::{Button, Icon, face, route};

/// The first story is of the smallest game, which is learned in a moment and has every knob.
fn workshop_link() -> String {
    format!("train?game={}&memory=blank", stories()[0].plan.rules.name().word())
}

impl TrainView<'_> {
    pub fn lobby(&self) -> Html {
        html! {
            <section class="stack">
                <h2>{"Watch a bot learn"}</h2>
                {self.stories()}
                <div class="lobby-links">
                    <a class="button" href={route(workshop_link())}>{Icon::SETTINGS.view()}{"Workshop: change how it learns"}</a>
                    <a class="button" href={route("lessons")}>{Icon::LIST.view()}{"Lessons for a class"}</a>
                </div>
            </section>
        }
    }

    pub fn stories(&self) -> Html {
        let card = |(index, Story { title, question, plan, .. })| {
            html! {
                <Button on_press={self.press(TrainAction::Story(index))}>
                    <span class="faces">{face(Some(plan.student))}{plan.teacher.map(|teacher| face(Some(teacher)))}</span>
                    <span class="words"><span class="strong">{title}</span><span class="note">{question}</span></span>
                </Button>
            }
        };
        html! { <div class="stories">{for stories().into_iter().enumerate().map(card)}</div> }
    }
}
