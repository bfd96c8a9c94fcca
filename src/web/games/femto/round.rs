//! How a round of Femto comes about, in three small pictures.

use yew::prelude::*;

use crate::game::Femto;
use crate::games::femto::Comparison;
use crate::words::message;

pub(super) fn femto_round(game: Femto) -> Html {
    let cards = game.pack().cards();
    let card = |value: u8| html! { <i>{value}</i> };
    let pair = Comparison::examples(game).into_iter().take(1).flat_map(|example| [example.high, example.low]);
    html! {
        <ol class="round-picture">
            <li>
                <span class="deal" aria-hidden="true" style={format!("--hand:{}", cards.len() / 2)}>
                    {for cards.iter().step_by(2).chain(cards.iter().skip(1).step_by(2)).copied().map(card)}
                </span>
                {message!("femto-step-deal")}
            </li>
            <li><span aria-hidden="true"><i class="back" /><i class="back" /></span>{message!("femto-step-choose")}</li>
            <li><span class="turning" aria-hidden="true">{for pair.map(card)}</span>{message!("femto-step-show")}</li>
        </ol>
    }
}
