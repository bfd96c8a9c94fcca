//! Beside a review: each mistake, and what moved the chances.

use yew::prelude::*;

use super::graph::side_class;
use crate::opponents::Bar;
use crate::screens::review::{ReviewScreen, ReviewStep};
use crate::teaching::coach::{ChanceCause, Mistake, ReviewSummary};
use crate::util::signed;
use crate::web::board::with_names_isolated;
use crate::web::widgets::{Button, Panel, bars, sending};

pub fn grade(model: &ReviewScreen, mistake: Mistake) -> Html {
    html! { <span class={classes!("grade", side_class(model, mistake), mistake.size.word())}>{with_names_isolated(&model.grade(mistake), model.names())}</span> }
}

pub fn mistakes(model: &ReviewScreen, send: &Callback<ReviewStep>) -> Html {
    html! {
        <Panel class="mistakes" title="Mistakes">
            for (turn, review, mistake) in model.mistakes() {
                <Button class={classes!((turn == model.turn()).then_some("current"))} on_press={sending(send, ReviewStep::To(turn))}>
                    <span>{format!("{} ", review.title)}{grade(model, mistake)}</span>
                    <span class="note">{review.caption.clone()}</span>
                </Button>
            }
            if model.summary().is_some() && model.mistakes().next().is_none() {
                <p class="note">{if model.is_estimate() { "The search found none." } else { "There were none." }}</p>
            }
        </Panel>
    }
}

pub fn whole_game(ReviewSummary { causes, remarks, .. }: &ReviewSummary) -> Html {
    let bar = |ChanceCause { label, percent }: &ChanceCause| Bar {
        label: label.clone(),
        value: (*percent).into(),
        text: format!("{}%", signed(*percent)),
        mark: None,
    };
    html! {
        if !causes.is_empty() || !remarks.is_empty() {
            <details class="panel">
                <summary>{"The percentages"}</summary>
                <div class="stack">
                    if !causes.is_empty() {
                        <p class="caption">{"What moved the chances from an even 50%"}</p>
                        {bars(causes.iter().map(bar).collect(), 50.0)}
                    }
                    for remark in remarks { <p class="note">{remark}</p> }
                </div>
            </details>
        }
    }
}
