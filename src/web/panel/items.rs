//! Draws what a bot puts in its panel.

use yew::prelude::*;

use super::move_diagram::MoveDiagramView;
use super::network::network;
use super::weight_bars::weight_rows;
use crate::opponents::{Frequency, PanelAction, PanelItem};
use crate::util::fixed;
use crate::web::widgets::{bars, grid};
use crate::words::{Message, message};

/// `offer` draws the things to do, which only the screen knows how to carry out.
pub fn panel_items(items: &[PanelItem], offer: &dyn Fn(&PanelAction) -> Html) -> Html {
    let cells = |texts: &Vec<Message>| texts.iter().cloned().map(Html::from).collect();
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
            grid(label.clone(), cells(headings), rows.iter().map(cells).collect())
        }

        PanelItem::Life(games) => life(games),
        PanelItem::Network(diagram) => network(diagram),
        PanelItem::Offer(each) => offer(each),
        PanelItem::More(folded) => html! {
            <details class="panel-more"><summary>{message!("panel-more")}</summary><div class="stack">{panel_items(folded, offer)}</div></details>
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
            <b class="count">{message!("panel-hits", hits, tries)}</b>
            <span class="track">
                <i style={size((*hits).into())} />
                if let Some(by_luck) = *by_luck { <i class="luck" style={size(by_luck)} /> }
            </span>
            <span class="note">if let Some(by_luck) = by_luck { {message!("panel-luck", hits = Message::decimal(*by_luck, 1))} }</span>
            <span class="note span">{message!("panel-last-games", games)}</span>
        </div>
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
        let result = message!("panel-result", result = result(margin).0);
        match strength.map(Message::percent) {
            Some(strength) => message!("panel-result-and-strength", result, strength),
            None => result,
        }
    };
    let description = message!("panel-life-description", games = Message::commas(games.iter().map(in_words)));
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
            <span class="axis">{message!("panel-life")}</span>
        </figure>
    }
}
