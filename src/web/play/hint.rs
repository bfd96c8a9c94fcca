//! The hint: marks on the board and a few words under it, with the reason one tap further in.

use yew::prelude::*;

use crate::teaching::coach::Explanation;
use crate::web::review::explanation;
use crate::web::widgets::{Button, Icon, use_redraw_on_language};
use crate::words::{Message, message};

const CLOSE: Icon = Icon("m6 6 12 12m0-12L6 18");

#[derive(PartialEq, Properties)]
pub struct HintLineProps {
    /// The caption and its explanation, once the coach has answered.
    pub words: Option<(Message, Explanation)>,
    pub on_close: Callback<()>,
}

#[component]
pub fn HintLine(HintLineProps { words, on_close }: &HintLineProps) -> Html {
    use_redraw_on_language();
    let is_explaining = use_state_eq(|| false);
    let (setter, is_explaining) = (is_explaining.setter(), *is_explaining);
    html! {
        <section class="hint" aria-label={message!("play-hint")}>
            <div class="advice">
                <h2 tabindex="-1" aria-live="polite">{words.as_ref().map_or(message!("review-thinking"), |(caption, _)| caption.clone())}</h2>
                if words.is_some() {
                    <Button class="quiet" on_press={move |()| setter.set(!is_explaining)}>{if is_explaining { message!("play-hint-less") } else { message!("play-hint-explain") }}</Button>
                } else {
                    <progress class="thinking" aria-label={message!("review-thinking")} />
                }
                <Button class="quiet" name={message!("play-close")} icon={CLOSE} on_press={on_close} />
            </div>
            if let Some((_, why)) = words.as_ref().filter(|_| is_explaining) {
                <div class="stack" role="group" aria-label={message!("play-hint-explanation")} tabindex="0">{explanation(why)}</div>
            }
        </section>
    }
}
