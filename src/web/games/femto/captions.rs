//! Words for the middle of the table: a first game explained, and what the Learner took from a game.

use yew::prelude::*;

use crate::game::{Femto, History, Side, Solvable, Tallied, Verb};
use crate::games::femto::Comparison;
use crate::screens::play::TallyChart;
use crate::teaching::PlayerNames;
use crate::web::widgets::rich;
use crate::words::{Message, message};

pub(super) fn goal() -> Html {
    html! {
        <div class="plain-words opening" aria-hidden="true">
            <b>{message!("femto-first-goal")}</b>
            <p>{message!("femto-first-rule")}</p>
        </div>
    }
}

/// Under two cards, when the round is mine.
pub(super) fn choice(compared: Comparison) -> Html {
    html! { <div class="plain-words" aria-hidden="true">{rule(compared)}<p>{message!("femto-first-choice")}</p></div> }
}

/// Where the two cards of a round went.
pub(super) fn sharing(compared: Comparison, winner: Side, kept: u8, names: PlayerNames) -> Html {
    let (loser, given) = (!winner, compared.high + compared.low - kept);
    let line = |words: Message| html! { <p>{rich(&words, |_, value| html! { <i class="small-card">{value}</i> })}</p> };
    html! {
        <div class="plain-words" aria-hidden="true">
            {rule(compared)}
            {line(message!("femto-first-keeps", is_you = names.is_you(winner), name = names.name(winner), kept))}
            {line(message!("femto-first-gets", is_you = names.is_you(loser), name = names.name(loser), given))}
        </div>
    }
}

fn rule(compared: Comparison) -> Html {
    html! { <small class={classes!(compared.is_more_than_double().then_some("too-big"))}>{compared.rule()}</small> }
}

/// Each card that the bot played or kept, with what the game added to that move's tally.
pub(super) fn lesson(history: &History<Femto>, chart: &TallyChart) -> Option<Html> {
    let (game, change) = (history.game, chart.lesson.iter().next()?.1);
    let row = |verb: Verb, label: Message| {
        let cards = history.moves_of(Side::Them).filter_map(|(position, chosen)| {
            let action = game.action(position, chosen).filter(|action| action.verb == verb)?;
            let change = chart.lesson.get(game.tally_key(position, chosen));
            Some(html! { <i class="small-card">{action.number}<b>{Message::signed(change)}</b></i> })
        });
        let cards: Vec<_> = cards.collect();
        html! { if !cards.is_empty() { <p><span>{label}</span>{for cards}</p> } }
    };
    Some(html! {
        <div
            class={classes!("card-lesson", (change < 0).then_some("negative"))}
            role="img"
            aria-label={message!("femto-lesson", change = Message::signed(change))}
        >
            {row(Verb::Play, message!("femto-lesson-played"))}
            {row(Verb::Keep, message!("femto-lesson-kept"))}
        </div>
    })
}
