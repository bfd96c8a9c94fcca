//! The workshop: the student's model and its curve in the centre, with the controls and the game beside them.

use strum::VariantArray;
use yew::prelude::*;

use super::view::TrainView;
use crate::screens::play::Mood;
use crate::screens::train::{CurveShape, PredictionEdit, REPEAT_SEEDS, TrainAction};
use crate::util::{fixed, random_seed};
use crate::web::board::Scene;
use crate::web::panel::panel_items;
use crate::web::widgets::{Button, expression, growth_track, route};

impl TrainView<'_> {
    pub fn workshop(&self) -> Html {
        let scene = Scene {
            ratings: self.model.tally_chart(),
            ..Scene::still(&self.model.run().history, self.model.names())
        };
        let board = html! { <div class="felt">{scene.board()}</div> };
        // Tallies that are drawn on the board make the board the model.
        let (model, aside) =
            if scene.ratings.is_some() { (board, self.inside()) } else { (self.inside(), board) };
        html! {
            <>
                <section class="panel run-curve" aria-label="How often it wins">
                    if let Some(moral) = self.model.moral() {
                        <p class="story-moral">{moral}</p>
                    } else if let Some(story) = self.model.story() {
                        <p class="story-question">{&story.question}</p>
                    }
                    {self.chart()}
                    if let Some(warning) = self.model.chart_warning() { <p class="note">{warning}</p> }
                    if self.model.is_predicting() { {self.shapes()} } else { {self.results()} }
                </section>
                <div class="run-model">{model}</div>
                {self.controls()}
                <div class="run-aside">{aside}{self.stepping()}{self.offers()}</div>
            </>
        }
    }

    pub fn student_face(&self) -> Html {
        let stage = self.model.run().panel.as_ref().map_or(0, |panel| panel.stage);
        expression(Some(self.model.plan().student), stage, Mood::Calm)
    }

    fn shapes(&self) -> Html {
        let button = |shape: CurveShape| {
            let points = shape
                .points(0.1)
                .into_iter()
                .map(|(x, y)| format!("{},{}", fixed(48.0 * x, 1), fixed(20.0 - 20.0 * y, 1)));
            html! {
                <Button on_press={self.press(TrainAction::Predict(PredictionEdit::Pick(shape)))}>
                    <svg viewBox="0 0 48 20" aria-hidden="true"><polyline points={itertools::join(points, " ")} /></svg>
                    {shape.title()}
                </Button>
            }
        };
        html! {
            <div class="curve-shapes" role="group" aria-label="Your guess at the curve">
                {for CurveShape::VARIANTS.iter().copied().map(button)}
            </div>
        }
    }

    fn results(&self) -> Html {
        let (enabled, is_repeated) = (self.model.has_results(), self.model.is_repeated());
        html! {
            <div class="run-results">
                <Button {enabled} on_press={self.press(TrainAction::Repeat(!is_repeated))}>
                    {if is_repeated { "Show 1 seed".to_owned() } else { format!("Repeat on {REPEAT_SEEDS} seeds") }}
                </Button>
                <Button class="quiet" {enabled} name="Download runs" on_press={&self.download}>{"Download"}</Button>
                <Button class="quiet" {enabled} name="Share runs" on_press={self.press(TrainAction::Share)}>{"Share"}</Button>
            </div>
        }
    }

    fn inside(&self) -> Html {
        let (run, no_offers) = (self.model.run(), |_: &_| Html::default());
        html! {
            <section class="panel student-panel">
                <h2>{format!("Inside {}", run.plan().student.title())}</h2>
                if let Some(panel) = &run.panel {
                    if let Some(growth) = &panel.growth { {growth_track(run.plan().student, growth, None, Mood::Calm)} }
                    {panel_items(&panel.items, &no_offers)}
                }
                if !self.model.reasons().is_empty() { <div class="stack ruled">{panel_items(self.model.reasons(), &no_offers)}</div> }
            </section>
        }
    }

    fn offers(&self) -> Html {
        html! {
            if self.model.shows_saved_student() {
                <div class="run-offers">
                    <a class="button" href={route(self.model.challenge(random_seed()))}>
                        {format!("Challenge {}", self.model.plan().student.title())}
                    </a>
                    if self.model.can_be_beaten() { <Button on_press={self.press(TrainAction::Beat)}>{"Show me how to beat it"}</Button> }
                </div>
            }
        }
    }
}
