//! The pictures of a question and of its answer, and the small marks that they are made of.

use std::fmt::Display;

use yew::prelude::*;

use crate::screens::lab::Slide;
use crate::teaching::lab::{Figure, GuessPrompt, precise};
use crate::util::fixed;
use crate::web::widgets::grid;
use crate::words::{Message, message};

const WINS: Message = message!("lab-wins");
const LOSES: Message = message!("lab-loses");

pub fn figure(figure: &Figure) -> Html {
    let texts = |texts: &[Message]| texts.iter().map(Html::from).collect();
    match figure {
        Figure::Split(shares) => html! {
            <figure class="split-bar">
                <div>for (_, count) in shares { <i style={format!("flex-grow:{count}")} /> }</div>
                <figcaption>for (label, count) in shares { <p><b>{Message::count(count)}</b>{" "}{label}</p> }</figcaption>
            </figure>
        },
        Figure::Beats { cards, beaten, ring } => who_beats_whom(cards, beaten, *ring),
        Figure::Table { label, headings, rows } => {
            grid(label.clone(), texts(headings), rows.iter().map(|row| texts(row)).collect())
        }
        Figure::Scores { label, headings, rows } => {
            let row = |(name, scores): &(Message, Vec<f64>)| {
                std::iter::once(name.into()).chain(scores.iter().copied().map(shaded_score)).collect()
            };
            grid(label.clone(), texts(headings), rows.iter().map(row).collect())
        }
        Figure::Piles { wins, period } => piles(wins, *period),
    }
}

/// A column for each period, so that the piles that lose line up in a row.
fn piles(wins: &[bool], period: usize) -> Html {
    let piles: Vec<_> = (1_u32..).zip(wins.iter().copied()).collect();
    html! {
        <div class="pile-verdicts">
            for column in piles.chunks(period) {
                <div>
                    for &(pile, wins) in column {
                        <p class={if wins { "wins" } else { "loses" }}><b>{pile}</b><span>{" "}{if wins { WINS } else { LOSES }}</span></p>
                    }
                </div>
            }
        </div>
    }
}

fn who_beats_whom(cards: &[u8], beaten: &[Vec<u8>], ring: Option<[u8; 3]>) -> Html {
    let cell = |card: u8, other: u8, beaten: &[u8]| {
        let (class, mark, words) = match (beaten.contains(&other), card < other) {
            (true, true) => ("upset", "★", WINS),
            (true, false) => ("win", "●", WINS),
            (false, _) if card == other => ("itself", "", message!("lab-beats-itself")),
            (false, _) => ("loss", "", LOSES),
        };
        html! { <td {class}><span aria-hidden="true">{mark}</span><span class="unseen">{words}</span></td> }
    };
    html! {
        <figure class="beats" style={format!("--cards:{}", cards.len())}>
            <div role="group" aria-label={message!("lab-beats")}>
                <table>
                    <thead>
                        <tr>
                            <th scope="col"><span class="unseen">{message!("lab-beats-card")}</span></th>
                            for card in cards { <th scope="col">{*card}</th> }
                        </tr>
                    </thead>
                    <tbody>
                        for (&card, beaten) in cards.iter().zip(beaten) {
                            <tr>
                                <th scope="row">{card_row(&[card])}</th>
                                for &other in cards { {cell(card, other, beaten)} }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            <figcaption>
                <span class="win">{message!("lab-beats-higher")}</span>
                <span class="upset">{message!("lab-beats-lower")}</span>
                if let Some([a, b, c]) = ring {
                    <span class="ring" role="img" aria-label={message!("lab-beats-ring", a, b, c)}>
                        for card in [a, b, c] { {card_row(&[card])}<span>{"→"}</span> }
                        {card_row(&[a])}
                    </span>
                }
            </figcaption>
        </figure>
    }
}

/// Cards side by side, which take their size from the text around them.
pub fn card_row(cards: &[impl Display]) -> Html {
    html! { <span class="card-row" translate="no">for card in cards { <span>{format!("{card} ")}</span> }</span> }
}

/// A score, tinted by how far it is from even.
pub fn shaded_score(score: f64) -> Html {
    let class = classes!("heat", (score < 0.5).then_some("negative"));
    html! { <span {class} style={format!("--size:{}%", fixed(80.0 * (score - 0.5).abs(), 0))}>{precise(score)}</span> }
}

pub fn prompt(slide: &Slide, on_pick: &Callback<String>) -> Html {
    let unknown = html! { <b class="unknown">{"?"}</b> };
    match &slide.question.prompt {
        None => Html::default(),
        Some(GuessPrompt::Count(groups)) => html! {
            <div class="guess-prompt" aria-hidden="true" translate="no" style={format!("--cards:{}", groups[0].len())}>
                for (number, cards) in (1_u32..).zip(groups) {
                    <div class="counted">{card_row(cards)}<b>{number}</b></div>
                }
                <div class="counted last"><span>{"…"}</span>{unknown}</div>
            </div>
        },
        Some(GuessPrompt::Sum) => html! {
            <div class="guess-prompt sum" aria-hidden="true" translate="no">
                for _ in 0..3 { <i class="face-down" /><span>{"+"}</span> }
                <span>{"… ="}</span>
                {unknown}
            </div>
        },
        Some(GuessPrompt::Pick { options, .. }) => html! {
            <div class={classes!("guess-prompt", "pick", (options.len() > 12).then_some("many"))} role="group" aria-label={message!("lab-tap")}>
                for option in options.iter().map(ToString::to_string) {
                    <button
                        type="button"
                        class={classes!(option.contains(char::is_alphabetic).then_some("word"))}
                        aria-pressed={slide.is_picked(&option).to_string()}
                        onclick={on_pick.reform({ let option = option.clone(); move |_| option.clone() })}
                    >{&option}</button>
                }
            </div>
        },
    }
}
