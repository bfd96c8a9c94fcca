//! Beside a review: each mistake, what moved the chances, and the answer to "Why?".

use yew::prelude::*;

use super::graph::side_class;
use crate::opponents::Bar;
use crate::screens::review::{ReviewScreen, ReviewStep};
use crate::teaching::coach::{ChanceCause, ChanceTable, Explanation, Idea, Mistake, ReviewSummary};
use crate::util::Keyword;
use crate::web::board::with_names_isolated;
use crate::web::widgets::{Button, Panel, bars, grid, sending};
use crate::words::{Message, message};

pub fn grade(model: &ReviewScreen, mistake: Mistake) -> Html {
    html! { <span class={classes!("grade", side_class(model, mistake), mistake.size.word())}>{with_names_isolated(&model.grade(mistake), model.names())}</span> }
}

pub fn mistakes(model: &ReviewScreen, send: &Callback<ReviewStep>) -> Html {
    html! {
        <Panel class="mistakes" title={message!("review-mistakes")}>
            for (turn, review, mistake) in model.mistakes() {
                <Button class={classes!((turn == model.turn()).then_some("current"))} on_press={sending(send, ReviewStep::To(turn))}>
                    <span>{&review.title}{" "}{grade(model, mistake)}</span>
                    <span class="note">{review.caption.clone()}</span>
                </Button>
            }
            if model.summary().is_some() && model.mistakes().next().is_none() {
                <p class="note">{if model.is_estimate() { message!("review-none-found") } else { message!("review-none-made") }}</p>
            }
        </Panel>
    }
}

pub fn whole_game(ReviewSummary { causes, remarks, .. }: &ReviewSummary) -> Html {
    let bar = |ChanceCause { label, percent }: &ChanceCause| Bar {
        label: label.clone(),
        value: (*percent).into(),
        text: message!("words-percent", number = Message::signed(*percent)),
        mark: None,
    };
    html! {
        if !causes.is_empty() || !remarks.is_empty() {
            <details class="panel">
                <summary>{message!("review-percentages")}</summary>
                <div class="stack">
                    if !causes.is_empty() {
                        <p class="caption">{message!("review-causes")}</p>
                        {bars(causes.iter().map(bar).collect(), 50.0)}
                    }
                    for remark in remarks { <p class="note">{remark}</p> }
                </div>
            </details>
        }
    }
}

pub fn explanation(Explanation { text, idea, table }: &Explanation) -> Html {
    html! {
        <>
            <p>{text}</p>
            if let Some(table) = table { {chance_table(table)} }
            if let Some(idea) = idea { {idea_card(idea)} }
        </>
    }
}

pub fn idea_card(Idea { name, lesson }: &Idea) -> Html {
    html! { <p class="idea"><b>{message!("review-idea", name)}{" "}</b>{lesson}</p> }
}

fn chance_table(ChanceTable { caption, headings, rows, happened }: &ChanceTable) -> Html {
    let cell = |place, text: &Message| {
        html! {
            if Some(place) == *happened {
                <span class="happened">{text}<span class="unseen">{" "}{message!("review-happened")}</span></span>
            } else {
                {text}
            }
        }
    };
    let row = |(row, cells): (usize, &Vec<Message>)| {
        cells.iter().enumerate().map(|(column, text)| cell((row, column), text)).collect()
    };
    html! {
        <>
            <p class="note">{caption}</p>
            {grid(caption.clone(), headings.iter().map(Html::from).collect(), rows.iter().enumerate().map(row).collect())}
        </>
    }
}
