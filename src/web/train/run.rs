//! What there is to watch: the student's curve, the board and its memory.

use yew::prelude::*;

use super::view::TrainView;
use crate::opponents::training::{Advance, Speed};
use crate::screens::play::Mood;
use crate::screens::train::TrainAction;
use crate::util::counted;
use crate::web::board::Scene;
use crate::web::panel::panel_items;
use crate::web::widgets::{Button, Menu, Panel, Select, Series, expression, lines, route};

impl TrainView<'_> {
    pub fn stage(&self) -> Html {
        let model = self.model;
        let history = model.run().history.as_any();
        let scene = Scene { ratings: model.ratings(), ..Scene::still(&history, model.names()) };
        html! {
            <div class="stage">
                <Panel class="curve" title="How often it wins">
                    {self.chart()}
                    if let Some(moral) = model.moral() {
                        <p class="moment">{moral}</p>
                    } else if let Some(story) = model.story() {
                        <p class="speech">{story.question}</p>
                    }
                    <p class="note">{model.curve_note()}</p>
                </Panel>
                <div class="felt">{scene.board()}</div>
                {self.steps()}
                {self.inside()}
                {self.offers()}
            </div>
        }
    }

    pub fn chart(&self) -> Html {
        let (plan, curves) = (self.model.plan(), self.model.curves());
        let series: Vec<_> =
            curves.into_iter().map(|curve| Series { name: curve.name, points: curve.points }).collect();
        let span = self.model.span();
        lines(&series, span, ["0".to_owned(), counted(span, plan.unit())])
    }

    fn steps(&self) -> Html {
        let enabled = self.model.can_step();
        html! {
            <div class="stepping">
                <Button {enabled} repeats=true on_press={self.press(TrainAction::Step(Advance::Move))}>{"Step a move"}</Button>
                <Button {enabled} repeats=true on_press={self.press(TrainAction::Step(Advance::Games(1)))}>{"Step a game"}</Button>
                <Select label="Speed" menu={Menu::new(Speed::TITLES, &self.model.speed(), self.send.reform(TrainAction::Speed))} />
            </div>
        }
    }

    fn inside(&self) -> Html {
        let (student, reasons) = (self.model.plan().student, self.model.reasons());
        let no_offers = |_: &_| Html::default();
        html! {
            <Panel class="mind" title={format!("Inside {}", student.title())}>
                if let Some(panel) = &self.model.run().panel {
                    <div class="character">{expression(Some(student), panel.stage, Mood::Calm)}<p>{&panel.line}</p></div>
                    {panel_items(&panel.items, &no_offers)}
                }
                <div class="stack ruled">
                    if reasons.is_empty() { <p class="note">{"Take a run a step at a time to see why it makes each move."}</p> }
                    {panel_items(reasons, &no_offers)}
                </div>
            </Panel>
        }
    }

    fn offers(&self) -> Html {
        let challenge = self.model.challenge(self.store.read().random_seed());
        html! {
            <div class="offers">
                <a class="button" href={route(challenge)}>{format!("Challenge {}", self.model.plan().student.title())}</a>
                if !self.model.run().is_live() {
                    <Button on_press={self.press(TrainAction::Compare)}>{"Compare students"}</Button>
                }
                if self.model.can_be_beaten() { <Button on_press={self.press(TrainAction::Beat)}>{"Show me how to beat it"}</Button> }
            </div>
        }
    }
}
