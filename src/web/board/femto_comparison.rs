//! The comparison that decides a round of Femto, as a sum and as lengths.

use yew::prelude::*;

use crate::catalogue::Comparison;

/// The high card's length lies over two of the low card's, so that "more than double" sticks out.
pub fn comparison(compared: Comparison) -> Html {
    let Comparison { high, low } = compared;
    html! {
        <div
            class={classes!("comparison", compared.is_more_than_double().then_some("too-big"))}
            style={format!("--high:{high};--low:{low}")}
            aria-hidden="true"
        >
            <b translate="no">{compared.sum()}</b>
            <span class="lengths"><i /><i /><i /></span>
            <span class="rule">{compared.rule()}</span>
        </div>
    }
}
