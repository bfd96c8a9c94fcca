//! The small marks that the lab's pictures are made of.

use std::fmt::Display;

use yew::prelude::*;

use crate::teaching::lab::precise;
use crate::util::fixed;

/// Cards side by side, which take their size from the text around them.
pub fn card_row(cards: &[impl Display]) -> Html {
    html! { <span class="card-row" translate="no">for card in cards { <span>{format!("{card} ")}</span> }</span> }
}

/// A score, tinted by how far it is from even.
pub fn shaded_score(score: f64) -> Html {
    let class = classes!("heat", (score < 0.5).then_some("negative"));
    html! { <span {class} style={format!("--size:{}%", fixed(80.0 * (score - 0.5).abs(), 0))}>{precise(score)}</span> }
}
