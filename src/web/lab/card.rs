//! One question: a guess, and then the answer.

use yew::prelude::*;

use super::experiment::{controls, histogram};
use super::figures::figure;
use crate::screens::lab::{Card, Press, Shown};
use crate::teaching::lab::{Answer, Figure};
use crate::web::widgets::{Button, TextField, route, sending};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub card: Card,
    pub press: Callback<Press>,
}

#[component]
pub fn QuestionCard(Props { card, press }: &Props) -> Html {
    let Card { question, guess, shown, experiment } = card;
    let id = question.id;
    let answer = if let Shown::Answer(answer) = shown { Some(answer) } else { None };
    let chart = experiment.as_ref().and_then(|experiment| experiment.histogram.as_ref()).map(histogram);
    let picture = chart.or_else(|| answer?.figure.as_ref().map(figure));
    let is_wide = matches!(
        answer.and_then(|answer| answer.figure.as_ref()),
        Some(Figure::Scores { .. } | Figure::Verdicts(_))
    );
    let class =
        classes!("panel", "question", picture.is_some().then_some("pictured"), is_wide.then_some("wide"));
    let prompt = question.prompt.as_ref().filter(|_| *shown == Shown::Hidden && picture.is_none());
    let words = match shown {
        Shown::Hidden => html! {
            <div class="fields guess">
                <TextField
                    label="Make your guess"
                    value={guess.clone()}
                    on_edit={press.reform(move |guess| Press::Guess(id, guess))}
                    on_enter={sending(press, Press::Reveal(id))}
                />
                <Button class="primary" name={format!("Reveal: {}", question.title)} on_press={sending(press, Press::Reveal(id))}>
                    {"Reveal"}
                </Button>
            </div>
        },
        Shown::Awaited => html! { <p class="pending">{"Working it out…"}</p> },
        Shown::Abandoned => html! { <p class="pending">{"The solving stopped before it got this far."}</p> },
        Shown::Answer(answer) => in_words(answer),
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
                if *shown != Shown::Hidden {
                    <div class="row afterwards">
                        if !guess.trim().is_empty() { <p class="guessed">{"You guessed: "}<b translate="no">{guess}</b></p> }
                        <Button class="quiet" on_press={sending(press, Press::Hide(id))}>{"Hide the answer"}</Button>
                    </div>
                }
            </div>
            <div class="picture">{picture}</div>
            if let Some(experiment) = experiment { {controls(id, experiment, press)} }
            if let (Some(footnote), Some(_)) = (question.footnote, answer) { <p class="footnote">{footnote}</p> }
        </section>
    }
}

fn in_words(answer: &Answer) -> Html {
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
