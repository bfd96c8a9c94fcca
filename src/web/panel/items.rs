//! Draws what a bot puts in its panel.

use itertools::join;
use yew::prelude::*;

use super::move_diagram::MoveDiagramView;
use super::network::network;
use super::weight_bars::weight_rows;
use crate::opponents::{Frequency, PanelAction, PanelItem};
use crate::util::{fixed, percent};
use crate::web::widgets::{bars, grid};

/// `offer` draws the things to do, which only the screen knows how to carry out.
pub fn panel_items(items: &[PanelItem], offer: &dyn Fn(&PanelAction) -> Html) -> Html {
    let cells = |texts: &Vec<String>| texts.iter().map(Html::from).collect();
    let draw = |item: &PanelItem| match item {
        PanelItem::Caption(text) => html! { <p class="caption">{text}</p> },
        PanelItem::Text(text) => html! { <p>{text}</p> },
        PanelItem::Speech(text) => html! { <p class="speech">{text}</p> },
        PanelItem::Note(text) => html! { <p class="note">{text}</p> },
        PanelItem::Bars(each) => bars(each.clone(), 1.0),
        PanelItem::Frequency(each) => frequency(each),
        PanelItem::Diagram(diagram) => html! { <MoveDiagramView diagram={diagram.clone()} /> },
        PanelItem::Weights(chart) => weight_rows(chart),
        PanelItem::Grid { label, headings, rows } => {
            grid(label, cells(headings), rows.iter().map(cells).collect())
        }
        PanelItem::Stages { names, reached } => stages(names, *reached),
        PanelItem::Life(games) => life(games),
        PanelItem::Network(diagram) => network(diagram),
        PanelItem::Offer(each) => offer(each),
        PanelItem::More(folded) => html! {
            <details class="panel-more"><summary>{"More"}</summary><div class="stack">{panel_items(folded, offer)}</div></details>
        },
    };
    items.iter().map(draw).collect()
}

/// A bar for the hits, with a notch where luck would reach.
fn frequency(Frequency { label, hits, tries, by_luck, games }: &Frequency) -> Html {
    let size = |count: f64| format!("--size:{}%", fixed(100.0 * count / f64::from(*tries), 1));
    html! {
        <div class="frequency">
            <span class="label">{label}</span>
            <b class="count">{format!("{hits}/{tries}")}</b>
            <span class="track">
                <i style={size((*hits).into())} />
                if let Some(by_luck) = *by_luck { <i class="luck" style={size(by_luck)} /> }
            </span>
            <span class="note">if let Some(by_luck) = by_luck { {format!("Luck: {}", fixed(*by_luck, 1))} }</span>
            <span class="note span">{if *games == 1 { "Last game".to_owned() } else { format!("Last {games} games") }}</span>
        </div>
    }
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

/// A column for each game, as tall as its strength afterwards, over a sign for the result.
fn life(games: &[(i32, Option<f64>)]) -> Html {
    let result = |margin: i32| match margin {
        1.. => ("won", "▲"),
        0 => ("drew", "="),
        ..0 => ("lost", "▼"),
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
            <span class="axis">{"Strength, game by game"}</span>
        </figure>
    }
}
