//! One question: a guess, and then the answer.

use yew::prelude::*;

use super::experiment::{controls, histogram};
use super::figures::figure;
use crate::screens::lab::{AnswerState, LabAction, QuestionCard};
use crate::teaching::lab::{Figure, LabAnswer};
use crate::web::widgets::{Button, TextField, route, sending};

#[derive(PartialEq, Properties)]
pub struct QuestionViewProps {
    pub card: QuestionCard,
    pub press: Callback<LabAction>,
}

#[component]
pub fn QuestionView(QuestionViewProps { card, press }: &QuestionViewProps) -> Html {
    let QuestionCard { question, guess, shown, experiment } = card;
    let id = question.id;
    let answer = if let AnswerState::Answer(answer) = shown { Some(answer) } else { None };
    let chart = experiment.as_ref().and_then(|experiment| experiment.histogram.as_ref()).map(histogram);
    let picture = chart.or_else(|| answer?.figure.as_ref().map(figure));
    let is_wide = matches!(
        answer.and_then(|answer| answer.figure.as_ref()),
        Some(Figure::Scores { .. } | Figure::Verdicts(_))
    );
    let class =
        classes!("panel", "question", picture.is_some().then_some("pictured"), is_wide.then_some("wide"));
    let prompt = question.prompt.as_ref().filter(|_| *shown == AnswerState::Hidden && picture.is_none());
    let words = match shown {
        AnswerState::Hidden => html! {
            <div class="fields guess">
                <TextField
                    label="Make your guess"
                    value={guess.clone()}
                    on_edit={press.reform(move |guess| LabAction::Guess(id, guess))}
                    on_enter={sending(press, LabAction::Reveal(id))}
                />
                <Button class="primary" name={format!("Reveal: {}", question.title)} on_press={sending(press, LabAction::Reveal(id))}>
                    {"Reveal"}
                </Button>
            </div>
        },
        AnswerState::Awaited => html! { <p class="pending">{"Working it out…"}</p> },
        AnswerState::Abandoned => {
            html! { <p class="pending">{"The solving stopped before it got this far."}</p> }
        }
        AnswerState::Answer(answer) => in_words(answer),
    };
    html! {
        <section id={format!("question-{id}")} {class}>
            <header>
                <h2 tabindex="-1">{question.title}</h2>
                if !question.assumption.is_empty() { <p class="note">{&question.assumption}</p> }
            </header>
            <div class="words">
                <div class="prompt">{prompt.map(figure)}</div>
                {words}
                if *shown != AnswerState::Hidden {
                    <div class="row afterwards">
                        if !guess.trim().is_empty() { <p class="guessed">{"You guessed: "}<b translate="no">{guess}</b></p> }
                        <Button class="quiet" on_press={sending(press, LabAction::Hide(id))}>{"Hide the answer"}</Button>
                    </div>
                }
            </div>
            <div class="picture">{picture}</div>
            if let Some(experiment) = experiment { {controls(id, experiment, press)} }
            if let (Some(footnote), Some(_)) = (question.footnote, answer) { <p class="footnote">{footnote}</p> }
        </section>
    }
}

fn in_words(answer: &LabAnswer) -> Html {
    html! {
        <>
            <p class="headline">{&answer.headline}</p>
            <p>{&answer.detail}</p>
            <div class="row">
                for link in &answer.links { <a class="button" href={route(&link.route)}>{&link.label}</a> }
            </div>
        </>
    }
}
