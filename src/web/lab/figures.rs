//! Draws any answer's figure.

use yew::prelude::*;

use super::cards::{card_row, shaded_score};
use crate::teaching::lab::Figure;
use crate::web::widgets::grid;

pub fn figure(figure: &Figure) -> Html {
    let texts = |texts: &[String]| texts.iter().map(Html::from).collect();
    match figure {
        Figure::Split(shares) => html! {
            <figure class="split-bar">
                <div>for (_, count) in shares { <i style={format!("flex-grow:{count}")} /> }</div>
                <figcaption>for (label, count) in shares { <p><b>{*count}</b>{format!(" {label}")}</p> }</figcaption>
            </figure>
        },
        Figure::Beats { cards, beaten, ring } => who_beats_whom(cards, beaten, *ring),
        Figure::Table { label, headings, rows } => {
            grid(label, texts(headings), rows.iter().map(|row| texts(row)).collect())
        }
        Figure::Scores { label, headings, rows } => {
            let row = |(name, scores): &(String, Vec<f64>)| {
                std::iter::once(name.into()).chain(scores.iter().copied().map(shaded_score)).collect()
            };
            grid(label, texts(headings), rows.iter().map(row).collect())
        }
        Figure::Piles { wins, period } => piles(wins, *period),
    }
}

/// A column for each period, so that the piles that lose line up in a row.
fn piles(wins: &[bool], period: usize) -> Html {
    let piles: Vec<_> = (1_u32..).zip(wins.iter().map(|&wins| if wins { "wins" } else { "loses" })).collect();
    html! {
        <div class="pile-verdicts">
            for column in piles.chunks(period) {
                <div>for &(pile, verdict) in column { <p class={verdict}><b>{pile}</b><span>{format!(" {verdict}")}</span></p> }</div>
            }
        </div>
    }
}

fn who_beats_whom(cards: &[u8], beaten: &[Vec<u8>], ring: Option<[u8; 3]>) -> Html {
    let cell = |card: u8, other: u8, beaten: &[u8]| {
        let (class, mark, words) = match (beaten.contains(&other), card < other) {
            (true, true) => ("upset", "★", "wins"),
            (true, false) => ("win", "●", "wins"),
            (false, _) if card == other => ("itself", "", "the same card"),
            (false, _) => ("loss", "", "loses"),
        };
        html! { <td {class}><span aria-hidden="true">{mark}</span><span class="unseen">{words}</span></td> }
    };
    html! {
        <figure class="beats" style={format!("--cards:{}", cards.len())}>
            <div role="group" aria-label="Who beats whom">
                <table>
                    <thead>
                        <tr>
                            <th scope="col"><span class="unseen">{"Card"}</span></th>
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
                <span class="win">{"● higher"}</span>
                <span class="upset">{"★ less than half"}</span>
                if let Some([a, b, c]) = ring {
                    <span class="ring" role="img" aria-label={format!("{a} beats {b}, {b} beats {c}, and {c} beats {a}")}>
                        for card in [a, b, c] { {card_row(&[card])}<span>{"→"}</span> }
                        {card_row(&[a])}
                    </span>
                }
            </figcaption>
        </figure>
    }
}
