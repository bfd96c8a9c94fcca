//! The question as a picture, which needs no English.

use yew::prelude::*;

use super::cards::card_row;
use crate::screens::lab::Slide;
use crate::teaching::lab::GuessPrompt;

pub fn prompt(slide: &Slide, on_pick: &Callback<String>) -> Html {
    let unknown = html! { <b class="unknown">{"?"}</b> };
    match &slide.question.prompt {
        None => Html::default(),
        Some(GuessPrompt::Count(groups)) => html! {
            <div class="guess-prompt" aria-hidden="true" translate="no" style={format!("--cards:{}", groups[0].len())}>
                for (number, cards) in (1_u32..).zip(groups) {
                    <div class="counted">{card_row(cards)}<b>{number}</b></div>
                }
                <div class="counted last"><span>{"…"}</span>{unknown}</div>
            </div>
        },
        Some(GuessPrompt::Sum) => html! {
            <div class="guess-prompt sum" aria-hidden="true" translate="no">
                for _ in 0..3 { <i class="face-down" /><span>{"+"}</span> }
                <span>{"… ="}</span>
                {unknown}
            </div>
        },
        Some(GuessPrompt::Pick { options, .. }) => html! {
            <div class={classes!("guess-prompt", "pick", (options.len() > 12).then_some("many"))} role="group" aria-label="Tap your guess">
                for option in options {
                    <button
                        type="button"
                        class={classes!(option.contains(char::is_alphabetic).then_some("word"))}
                        aria-pressed={slide.is_picked(option).to_string()}
                        onclick={on_pick.reform({ let option = option.clone(); move |_| option.clone() })}
                    >{option}</button>
                }
            </div>
        },
    }
}
