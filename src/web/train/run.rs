//! What there is to watch: the student's curve, the board and its memory.

use yew::prelude::*;

use super::view::View;
use crate::opponents::training::{Advance, Speed};
use crate::screens::play::Mood;
use crate::screens::train::Press;
use crate::util::counted;
use crate::web::board::Scene;
use crate::web::widgets::{Button, Menu, Panel, Select, Series, exhibits, expression, lines, route};

impl View<'_> {
    pub fn stage(&self) -> Html {
        let room = self.room;
        let scene = Scene { ratings: room.ratings(), ..Scene::still(&room.session().history, room.names()) };
        html! {
            <div class="stage">
                <Panel class="curve" title="How often it wins">
                    {self.chart()}
                    if let Some(moral) = room.moral() {
                        <p class="moment">{moral}</p>
                    } else if let Some(story) = room.story() {
                        <p class="speech">{story.question}</p>
                    }
                    <p class="note">{room.curve_note()}</p>
                </Panel>
                <div class="felt">{scene.board()}</div>
                {self.steps()}
                {self.inside()}
                {self.offers()}
            </div>
        }
    }

    pub fn chart(&self) -> Html {
        let (plan, curves) = (self.room.plan(), self.room.curves());
        let series: Vec<_> =
            curves.into_iter().map(|curve| Series { name: curve.name, points: curve.points }).collect();
        let span = self.room.span();
        lines(&series, span, ["0".to_owned(), counted(span, plan.unit())])
    }

    fn steps(&self) -> Html {
        let enabled = self.room.can_step();
        html! {
            <div class="stepping">
                <Button {enabled} repeats=true on_press={self.press(Press::Step(Advance::Move))}>{"Step a move"}</Button>
                <Button {enabled} repeats=true on_press={self.press(Press::Step(Advance::Games(1)))}>{"Step a game"}</Button>
                <Select label="Speed" menu={Menu::new(Speed::TITLES, &self.room.speed(), self.send.reform(Press::Speed))} />
            </div>
        }
    }

    fn inside(&self) -> Html {
        let (student, reasons) = (self.room.plan().student, self.room.reasons());
        let no_offers = |_: &_| Html::default();
        html! {
            <Panel class="mind" title={format!("Inside {}", student.title())}>
                if let Some(portrait) = &self.room.session().portrait {
                    <div class="character">{expression(Some(student), portrait.stage, Mood::Calm)}<p>{&portrait.line}</p></div>
                    {exhibits(&portrait.exhibits, &no_offers)}
                }
                <div class="stack ruled">
                    if reasons.is_empty() { <p class="note">{"Take a run a step at a time to see why it makes each move."}</p> }
                    {exhibits(reasons, &no_offers)}
                </div>
            </Panel>
        }
    }

    fn offers(&self) -> Html {
        let challenge = self.room.challenge(self.store.vault().random_seed());
        html! {
            <div class="offers">
                <a class="button" href={route(challenge)}>{format!("Challenge {}", self.room.plan().student.title())}</a>
                if !self.room.session().is_live() {
                    <Button on_press={self.press(Press::Compare)}>{"Compare students"}</Button>
                }
                if self.room.can_be_beaten() { <Button on_press={self.press(Press::Beat)}>{"Show me how to beat it"}</Button> }
            </div>
        }
    }
}
