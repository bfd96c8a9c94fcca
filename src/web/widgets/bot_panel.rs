//! Draws what a bot puts in its panel.

use yew::prelude::*;

use super::charts::bars;
use super::layout::grid;
use crate::opponents::{Exhibit, Offer};
use crate::util::{fixed, joined, percent};

/// `offer` draws the things to do, which only the screen knows how to carry out.
pub fn exhibits(exhibits: &[Exhibit], offer: &dyn Fn(&Offer) -> Html) -> Html {
    let cells = |texts: &Vec<String>| texts.iter().map(Html::from).collect();
    let draw = |exhibit: &Exhibit| match exhibit {
        Exhibit::Moment(text) => html! { <p class="moment">{text}</p> },
        Exhibit::Caption(text) => html! { <p class="caption">{text}</p> },
        Exhibit::Text(text) => html! { <p>{text}</p> },
        Exhibit::Speech(text) => html! { <p class="speech">{text}</p> },
        Exhibit::Note(text) => html! { <p class="note">{text}</p> },
        Exhibit::Bars(each) => bars(each.clone(), 1.0),
        Exhibit::Grid { label, headings, rows } => {
            grid(label, cells(headings), rows.iter().map(cells).collect())
        }
        Exhibit::Stages { names, reached } => stages(names, *reached),
        Exhibit::Life(games) => life(games),
        Exhibit::Offer(each) => offer(each),
    };
    exhibits.iter().map(draw).collect()
}

fn stages(names: &[String], reached: u32) -> Html {
    html! {
        <ol class="stages" aria-label="Stages of its life">
            for (stage, name) in (0..).zip(names) {
                <li class={classes!((stage <= reached).then_some("reached"))} aria-current={(stage == reached).then_some("step")}>
                    {name}
                </li>
            }
        </ol>
    }
}

/// A column for each game, as tall as its strength afterwards, over a letter for the result.
fn life(games: &[(i32, Option<f64>)]) -> Html {
    let result = |margin: i32| match margin {
        1.. => ("won", "W"),
        0 => ("drew", "D"),
        ..0 => ("lost", "L"),
    };
    let in_words = |&(margin, strength): &(i32, Option<f64>)| {
        format!(
            "{}{}",
            result(margin).0,
            strength.map(|strength| format!(" ({})", percent(strength))).unwrap_or_default()
        )
    };
    let description = format!(
        "Its latest games, and its strength after each: {}.",
        joined(games.iter().map(in_words), ", ")
    );
    html! {
        <figure role="img" aria-label={description}>
            <div class="life">
                for game @ &(margin, strength) in games {
                    <div class={result(margin).0} title={in_words(game)}>
                        <span class="track"><i style={format!("--size:{}%", fixed(100.0 * strength.unwrap_or(0.0), 1))} /></span>
                        <b>{result(margin).1}</b>
                    </div>
                }
            </div>
            <span class="axis">{"Its wins and losses, and its strength after each"}</span>
        </figure>
    }
}
