//! One question: a guess, and then the answer.

use itertools::join;
use yew::prelude::*;

use super::chart::column_chart;
use super::figures::{card_row, figure, prompt};
use super::gallery::HandGallery;
use super::message::LabMsg;
use crate::screens::lab::{AnswerState, ClassAction, LabAction, LabChart, Slide, SlidePart};
use crate::teaching::lab::{AssumedPlay, LabAnswer};
use crate::util::Keyword;
use crate::web::widgets::{Button, Menu, Select, TextField, rich, route, sending, use_redraw_on_language};
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct SlideViewProps {
    pub slide: Slide,
    pub has_next: bool,
    pub send: Callback<LabMsg>,
}

#[component]
pub fn SlideView(SlideViewProps { slide, has_next, send }: &SlideViewProps) -> Html {
    use_redraw_on_language();
    let (question, id) = (&slide.question, slide.question.id());
    let press = |action| sending(send, LabMsg::Press(action));
    let plays = question.play.map(|play| {
        let on_pick = send.reform(|play| LabMsg::Press(LabAction::Assume(play)));
        Menu::new(AssumedPlay::all().map(|play| (play, play.title())), &play, on_pick)
    });
    html! {
        <section id={format!("question-{id}")} class="panel question">
            <header>
                <h2 tabindex="-1">{&question.title}</h2>
                if !question.assumption.is_empty() { <p class="note">{&question.assumption}</p> }
                if let Some(menu) = plays { <Select label={message!("lab-play")} {menu} /> }
            </header>
            if slide.parts.is_empty() {
                {prompt(slide, &send.reform(move |option| LabMsg::ChangeClass(ClassAction::Pick(id, option))))}
            } else {
                <div class="answers" data-parts={slide.parts.len().to_string()}>{for slide.parts.iter().map(part)}</div>
            }
            if slide.is_revealed {
                <div key="after" class="slide-actions">
                    if !slide.guess.trim().is_empty() {
                        <p class="guessed">{rich(&message!("lab-guessed", guess = slide.guess), |_, guess| html! { <bdi translate="no">{guess}</bdi> })}</p>
                    }
                    <Button class="quiet" name={message!("lab-hide-answer")} on_press={press(LabAction::Hide(id))}>{message!("lab-hide")}</Button>
                    if *has_next {
                        <Button class="primary" on_press={press(LabAction::Step(1))}>{message!("lab-next")}</Button>
                    }
                </div>
            } else {
                <div key="before" class="slide-actions">
                    <TextField
                        label={message!("lab-guess")}
                        value={slide.guess.clone()}
                        on_edit={send.reform(move |guess| LabMsg::ChangeClass(ClassAction::Guess(id, guess)))}
                        on_enter={press(LabAction::Reveal(id))}
                    />
                    <Button class="primary" name={message!("lab-reveal-question", question = question.title)} on_press={press(LabAction::Reveal(id))}>
                        {message!("lab-reveal")}
                    </Button>
                    if let Some(error) = &slide.guess_error { <p class="error" role="alert">{error}</p> }
                </div>
            }
        </section>
    }
}

fn part(SlidePart { label, state, chart }: &SlidePart) -> Html {
    let answer = if let AnswerState::Answer(answer) = state { Some(answer) } else { None };
    let chart = chart.as_ref().map(|chart| match chart {
        LabChart::Columns(columns) => column_chart(columns),
        LabChart::Gallery(hands, legend) => {
            html! { <HandGallery hands={hands.clone()} legend={legend.clone()} /> }
        }
    });
    html! {
        <div class="answer">
            <div class={classes!("answer-words", label.is_empty().then_some("unlabelled"))}>
                if !label.is_empty() { <h3>{label}</h3> }
                {match state {
                    AnswerState::Hidden => Html::default(),
                    AnswerState::Awaited => html! { <p class="pending">{message!("lab-awaited")}</p> },
                    AnswerState::Abandoned => html! { <p class="pending">{message!("lab-abandoned")}</p> },
                    AnswerState::Answer(answer) => in_words(answer),
                }}
            </div>
            <div class="answer-figure">{answer.and_then(|answer| answer.figure.as_ref()).map(figure)}</div>
            <div class="answer-chart">{chart}</div>
            <div class="row">
                for link in answer.iter().flat_map(|answer| &answer.links) {
                    <a class="button" href={route(&link.route)}>{&link.label}</a>
                }
            </div>
        </div>
    }
}

fn in_words(LabAnswer { headline, cards, fraction, caption, reason, .. }: &LabAnswer) -> Html {
    html! {
        <>
            <p class={classes!("headline", (!cards.is_empty()).then_some("unseen"))}>{headline}</p>
            if !cards.is_empty() { <div class="headline-cards" aria-hidden="true">{card_row(cards)}</div> }
            if let Some([above, below]) = fraction {
                <p class="fraction" translate="no">
                    <span>{"= "}</span>
                    <span>{join(above, " × ")}</span>
                    <span class="unseen">{" "}{message!("lab-fraction-over")}{" "}</span>
                    <span>{join(below, " × ")}</span>
                </p>
            }
            if !caption.is_empty() { <p class="answer-caption">{caption}</p> }
            <details>
                <summary>{message!("lab-why")}</summary>
                <p>{reason}</p>
            </details>
        </>
    }
}
