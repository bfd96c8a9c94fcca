//! The workshop: the student's model and its curve in the centre, with the controls and the game beside them.

use std::ops::RangeInclusive;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::view::TrainView;
use crate::bot::Rewards;
use crate::opponents::training::{Advance, LearnerKnobs, Speed, StudentMemory, UpdateRule};
use crate::screens::play::Mood;
use crate::screens::train::{PlanEdit, REPEAT_SEEDS, TrainAction};
use crate::util::random_seed;
use crate::web::board::Scene;
use crate::web::panel::panel_items;
use crate::web::widgets::{Button, Menu, Select, expression, growth_track, route};
use crate::words::{Message, message};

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
                <section class="panel run-curve" aria-label={message!("train-chart")}>
                    {self.chart()}
                    if let Some(warning) = self.model.chart_warning() { <p class="note">{warning}</p> }
                    if self.model.has_results() { {self.results()} }
                </section>
                <div class="run-model">{model}</div>
                <div class="run-aside">{self.controls()}{aside}{self.stepping()}{self.offers()}</div>
            </>
        }
    }

    pub fn student_face(&self) -> Html {
        let stage = self.model.run().panel.as_ref().map_or(0, |panel| panel.stage);
        expression(Some(self.model.plan().student), stage, Mood::Calm)
    }

    fn results(&self) -> Html {
        let is_repeated = self.model.is_repeated();
        html! {
            <div class="run-results">
                <Button on_press={self.press(TrainAction::Repeat(!is_repeated))}>
                    {if is_repeated { message!("train-one-seed") } else { message!("train-repeat", seeds = REPEAT_SEEDS) }}
                </Button>
                <Button class="quiet" name={message!("train-download-runs")} on_press={&self.download}>{message!("train-download")}</Button>
                <Button class="quiet" name={message!("train-share-name")} on_press={self.press(TrainAction::Share)}>{message!("train-share")}</Button>
            </div>
        }
    }

    fn inside(&self) -> Html {
        let (run, no_offers) = (self.model.run(), |_: &_| Html::default());
        html! {
            <section class="panel student-panel">
                <h2>{message!("train-inside", student = run.plan().student.title())}</h2>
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
                        {message!("train-challenge", student = self.model.plan().student.title())}
                    </a>
                    if self.model.can_be_beaten() { <Button on_press={self.press(TrainAction::Beat)}>{message!("train-beat")}</Button> }
                </div>
            }
        }
    }

    pub fn controls(&self) -> Html {
        let (plan, adjust) = (self.model.plan(), self.send.reform(TrainAction::Adjust));
        let (student, name) = (plan.student_of(), plan.student.title());
        let teachers = plan
            .teachers()
            .map(|teacher| (teacher, teacher.map_or(message!("train-itself"), |bot| bot.title())));
        let methods =
            (0..).zip(student.methods().iter().map(|method| message!("train-capital", words = method.title)));
        let memories = [
            (StudentMemory::Saved, message!("train-memory-saved", name)),
            (StudentMemory::Copy, message!("train-memory-copy")),
            (StudentMemory::Blank, message!("train-memory-blank", name)),
        ];
        html! {
            <fieldset class="panel run-controls" disabled={self.model.run().is_live()} aria-label={message!("train-controls")}>
                <h2>{message!("train-what-if")}</h2>
                <Select label={message!("train-teacher")} menu={Menu::new(teachers, &plan.teacher, adjust.reform(PlanEdit::Teacher))} />
                <Select label={message!("train-memory")} menu={Menu::new(memories, &plan.memory, adjust.reform(PlanEdit::Memory))} />
                if student.methods().len() > 1 {
                    <div class="wide"><Select label={message!("train-method")} menu={Menu::new(methods, &plan.method, adjust.reform(PlanEdit::Method))} /></div>
                }
                {knobs(plan.knobs, student.update_rules(plan.rules), &adjust.reform(PlanEdit::Knobs))}
            </fieldset>
        }
    }

    pub fn stepping(&self) -> Html {
        let enabled = self.model.can_step();
        html! {
            <div class="run-stepping">
                <Button {enabled} repeats=true on_press={self.press(TrainAction::Step(Advance::Move))}>{message!("train-step-move")}</Button>
                <Button {enabled} repeats=true on_press={self.press(TrainAction::Step(Advance::Games(1)))}>{message!("train-step-game")}</Button>
                <Select label={message!("train-speed")} menu={Menu::new(Speed::TITLES, &self.model.speed(), self.send.reform(TrainAction::Speed))} />
            </div>
        }
    }
}

/// A link may go further, and then so does the slider.
const SLIDER_REWARDS: RangeInclusive<i32> = -5..=5;

fn knobs(knobs: LearnerKnobs, rules: &[UpdateRule], on_change: &Callback<LearnerKnobs>) -> Html {
    let rewards = knobs.rewards;
    let on_rewards = on_change.reform(move |rewards| LearnerKnobs { rewards, ..knobs });
    let reward =
        |label, value: i32, on_input| slider(label, value, Message::signed(value), SLIDER_REWARDS, on_input);
    let on_explore = on_change.reform(move |explore: i32| LearnerKnobs { explore: explore as u8, ..knobs });
    html! {
        if !rules.is_empty() {
            {reward(message!("train-win"), rewards.win, on_rewards.reform(move |win| Rewards { win, ..rewards }))}
            {reward(message!("train-loss"), rewards.loss, on_rewards.reform(move |loss| Rewards { loss, ..rewards }))}
            {slider(message!("train-explores"), knobs.explore.into(), Message::percent(f64::from(knobs.explore) / 100.0), LearnerKnobs::EXPLORE, on_explore)}
            if rules.len() > 1 {
                <div class="segmented wide" role="radiogroup" aria-label={message!("train-rule")}>
                    for &rule in rules {
                        <label>
                            <input type="radio" name="update-rule" checked={rule == knobs.rule} onchange={on_change.reform(move |_| LearnerKnobs { rule, ..knobs })} />
                            {rule.title()}
                        </label>
                    }
                </div>
                <p class="note wide">{match knobs.rule {
                    UpdateRule::Result => message!("train-rule-result-note"),
                    UpdateRule::LookBack => message!("train-rule-look-back-note"),
                }}</p>
            }
        }
    }
}

fn slider(
    label: Message,
    value: i32,
    text: Message,
    range: RangeInclusive<i32>,
    on_input: Callback<i32>,
) -> Html {
    let (min, max) = (value.min(*range.start()), value.max(*range.end()));
    let oninput = on_input.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as i32
    });
    html! {
        <label class={classes!("knob", (value < 0).then_some("negative"))}>
            <span>{&label}</span>
            <b aria-hidden="true">{&text}</b>
            <input type="range" aria-label={label} aria-valuetext={text} min={min.to_string()} max={max.to_string()} value={value.to_string()} {oninput} />
        </label>
    }
}
