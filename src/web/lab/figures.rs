//! Draws any answer's figure.

use yew::prelude::*;

use super::hands::{Hands, fan};
use crate::catalogue::{SolvableGame, with_solvable};
use crate::opponents::Bar;
use crate::teaching::lab::{Duels, Figure, LabSubject, RatedItem, precise};
use crate::util::fixed;
use crate::web::widgets::{bars, grid};

#[derive(PartialEq, Properties)]
pub struct IllustrationProps {
    pub rules: SolvableGame,
}

/// The picture that goes with a game's rules, if it has one.
#[component]
pub fn Illustration(IllustrationProps { rules }: &IllustrationProps) -> Html {
    with_solvable!(*rules, game => game.illustration()).as_ref().map(figure).unwrap_or_default()
}

pub fn figure(figure: &Figure) -> Html {
    let texts = |texts: &[String]| texts.iter().map(Html::from).collect();
    match figure {
        Figure::Bars(ratings) => bars(ratings.iter().map(bar).collect(), 1.0),
        Figure::Fan(cards) => {
            html! { <div class="dealt" aria-hidden="true" style={format!("--cards:{}", cards.len())}>{fan(cards)}</div> }
        }
        Figure::Hands(hands) => html! { <Hands hands={hands.clone()} /> },
        Figure::Duels(duels) => who_beats_whom(duels),
        Figure::Table { label, headings, rows } => {
            grid(label, texts(headings), rows.iter().map(|row| texts(row)).collect())
        }
        Figure::Scores { label, headings, rows } => {
            let row = |(name, scores): &(String, Vec<f64>)| {
                std::iter::once(name.into()).chain(scores.iter().copied().map(shaded)).collect()
            };
            grid(label, texts(headings), rows.iter().map(row).collect())
        }
        Figure::Verdicts(wins) => html! {
            <div class="piles">
                for (number, verdict) in (1_u32..).zip(wins.iter().map(|&wins| if wins { "wins" } else { "loses" })) {
                    <div class={verdict}><span class="strong">{number}</span><span>{format!(" {verdict}")}</span></div>
                }
            </div>
        },
    }
}

fn bar(RatedItem { label, value, text, is_best }: &RatedItem) -> Bar {
    Bar { label: label.clone(), value: *value, text: text.clone(), mark: is_best.then(|| "best".to_owned()) }
}

pub fn shaded(score: f64) -> Html {
    let class = classes!("heat", (score < 0.5).then_some("negative"));
    html! { <span {class} style={format!("--size:{}%", fixed(80.0 * (score - 0.5).abs(), 0))}>{precise(score)}</span> }
}

fn who_beats_whom(Duels { cards, victims, upset, summary, ratings }: &Duels) -> Html {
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
        <figure class="duels" style={format!("--cards:{}", cards.len())}>
            <div class="grid" role="group" aria-label="Who beats whom" tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <th scope="col"><span class="unseen">{"Card"}</span></th>
                            for card in cards { <th scope="col">{*card}</th> }
                            <th scope="col" class="summary">{summary}</th>
                        </tr>
                    </thead>
                    <tbody>
                        for ((&card, beaten), rating) in cards.iter().zip(victims).zip(ratings) {
                            <tr class={classes!(rating.is_best.then_some("best"))}>
                                <th scope="row">{fan(&[card])}</th>
                                for &other in cards { {cell(card, other, beaten)} }
                                <td class="summary">{&rating.text}</td>
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            <figcaption class="note">{format!("Read along a card’s row. ● It wins by being higher. ★ {upset}")}</figcaption>
        </figure>
    }
}
