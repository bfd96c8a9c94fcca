//! The controls beside the chart: the teacher, the knobs, and how fast a run is shown.

use std::ops::RangeInclusive;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::view::TrainView;
use crate::bot::Rewards;
use crate::opponents::training::{Advance, LearnerKnobs, Speed, StudentMemory, UpdateRule};
use crate::screens::train::{PlanEdit, TrainAction};
use crate::session::BotName;
use crate::util::{capitalised, signed};
use crate::web::widgets::{Button, Menu, Select};

/// A link may go further, and then so does the slider.
const SLIDER_REWARDS: RangeInclusive<i32> = -5..=5;

impl TrainView<'_> {
    pub fn controls(&self) -> Html {
        let (plan, adjust) = (self.model.plan(), self.send.reform(TrainAction::Adjust));
        let (student, name) = (plan.student_of(), plan.student.title());
        let teachers = plan.teachers().map(|teacher| (teacher, teacher.map_or("Itself", BotName::title)));
        let methods = (0..).zip(student.methods().iter().map(|method| capitalised(method.title)));
        let memories = [
            (StudentMemory::Saved, format!("Your own {name}")),
            (StudentMemory::Copy, "A copy of yours".to_owned()),
            (StudentMemory::Blank, format!("A blank {name}")),
        ];
        html! {
            <fieldset class="panel run-controls" disabled={self.model.run().is_live()} aria-label="How it learns">
                <h2>{"What if…"}</h2>
                <Select label="Teacher" menu={Menu::new(teachers, &plan.teacher, adjust.reform(PlanEdit::Teacher))} />
                <Select label="It trains" menu={Menu::new(memories, &plan.memory, adjust.reform(PlanEdit::Memory))} />
                if student.methods().len() > 1 {
                    <div class="wide"><Select label="It learns by" menu={Menu::new(methods, &plan.method, adjust.reform(PlanEdit::Method))} /></div>
                }
                {knobs(plan.knobs, student.update_rules(plan.rules), &adjust.reform(PlanEdit::Knobs))}
            </fieldset>
        }
    }

    pub fn stepping(&self) -> Html {
        let enabled = self.model.can_step();
        html! {
            <div class="run-stepping">
                <Button {enabled} repeats=true on_press={self.press(TrainAction::Step(Advance::Move))}>{"Step a move"}</Button>
                <Button {enabled} repeats=true on_press={self.press(TrainAction::Step(Advance::Games(1)))}>{"Step a game"}</Button>
                <Select label="Speed" menu={Menu::new(Speed::TITLES, &self.model.speed(), self.send.reform(TrainAction::Speed))} />
            </div>
        }
    }
}

fn knobs(knobs: LearnerKnobs, rules: &[UpdateRule], on_change: &Callback<LearnerKnobs>) -> Html {
    let rewards = knobs.rewards;
    let on_rewards = on_change.reform(move |rewards| LearnerKnobs { rewards, ..knobs });
    let reward = |label, value, on_input| slider(label, value, signed(value), SLIDER_REWARDS, on_input);
    let on_explore = on_change.reform(move |explore: i32| LearnerKnobs { explore: explore as u8, ..knobs });
    html! {
        if !rules.is_empty() {
            {reward("After a win", rewards.win, on_rewards.reform(move |win| Rewards { win, ..rewards }))}
            {reward("After a loss", rewards.loss, on_rewards.reform(move |loss| Rewards { loss, ..rewards }))}
            {slider("Explores", knobs.explore.into(), format!("{}%", knobs.explore), LearnerKnobs::EXPLORE, on_explore)}
            if rules.len() > 1 {
                <div class="segmented wide" role="radiogroup" aria-label="Rule">
                    for &rule in rules {
                        <label>
                            <input type="radio" name="update-rule" checked={rule == knobs.rule} onchange={on_change.reform(move |_| LearnerKnobs { rule, ..knobs })} />
                            {rule.title()}
                        </label>
                    }
                </div>
                <p class="note wide">{match knobs.rule {
                    UpdateRule::Result => "Every move that it made shares the result.",
                    UpdateRule::LookBack => "Last move first: a move is bad if it allows a good reply.",
                }}</p>
            }
        }
    }
}

fn slider(
    label: &'static str,
    value: i32,
    text: String,
    range: RangeInclusive<i32>,
    on_input: Callback<i32>,
) -> Html {
    let (min, max) = (value.min(*range.start()), value.max(*range.end()));
    let oninput = on_input.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as i32
    });
    html! {
        <label class={classes!("knob", "wide", (value < 0).then_some("negative"))}>
            <span>{label}</span>
            <b aria-hidden="true">{&text}</b>
            <input type="range" aria-label={label} aria-valuetext={text} min={min.to_string()} max={max.to_string()} value={value.to_string()} {oninput} />
        </label>
    }
}
