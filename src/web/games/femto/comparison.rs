//! The comparison that decides a round of Femto, as a sum of cards and as lengths.

use yew::prelude::*;

use crate::games::femto::Comparison;

/// The high card's length lies over two of the low card's, so that "more than double" sticks out.
pub fn comparison(compared: Comparison) -> Html {
    let Comparison { high, low } = compared;
    let card = |value: u8| html! { <b class={classes!((value == compared.winner()).then_some("winner"))}>{value}</b> };
    html! {
        <div
            class={classes!("comparison", compared.is_more_than_double().then_some("too-big"))}
            style={format!("--high:{high};--low:{low}")}
            aria-hidden="true"
        >
            <span class="sum" translate="no">{card(high)}{format!(" {} ", compared.relation())}{card(low)}</span>
            <span class="lengths"><i /><i /><i /></span>
            <span class="rule">{compared.rule()}</span>
        </div>
    }
}
