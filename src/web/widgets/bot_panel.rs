//! Draws what a bot puts in its panel.

use itertools::join;
use yew::prelude::*;

use super::charts::bars;
use super::layout::grid;
use crate::opponents::{PanelAction, PanelItem};
use crate::util::{fixed, percent};

/// `offer` draws the things to do, which only the screen knows how to carry out.
pub fn panel_items(panel_items: &[PanelItem], offer: &dyn Fn(&PanelAction) -> Html) -> Html {
    let cells = |texts: &Vec<String>| texts.iter().map(Html::from).collect();
    let draw = |item: &PanelItem| match item {
        PanelItem::Moment(text) => html! { <p class="moment">{text}</p> },
        PanelItem::Caption(text) => html! { <p class="caption">{text}</p> },
        PanelItem::Text(text) => html! { <p>{text}</p> },
        PanelItem::Speech(text) => html! { <p class="speech">{text}</p> },
        PanelItem::Note(text) => html! { <p class="note">{text}</p> },
        PanelItem::Bars(each) => bars(each.clone(), 1.0),
        PanelItem::Grid { label, headings, rows } => {
            grid(label, cells(headings), rows.iter().map(cells).collect())
        }
        PanelItem::Stages { names, reached } => stages(names, *reached),
        PanelItem::Life(games) => life(games),
        PanelItem::Offer(each) => offer(each),
    };
    panel_items.iter().map(draw).collect()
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
    let description =
        format!("Its latest games, and its strength after each: {}.", join(games.iter().map(in_words), ", "));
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
