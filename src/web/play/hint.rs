//! The hint: marks on the board and a few words under it, with the reason one tap further in.

use yew::prelude::*;

use super::command::PlayCommand;
use super::view::PlayView;
use crate::screens::play::PlayAction;
use crate::teaching::coach::Explanation;
use crate::web::review::{CoachThread, explanation};
use crate::web::widgets::{Button, Icon};
use crate::words::{Message, message};

const CLOSE: Icon = Icon("m6 6 12 12m0-12L6 18");

impl PlayView<'_> {
    /// The coach's thread stays between hints, so that the game is solved once.
    pub fn hint(&self) -> Html {
        let open = self.table.open_hint();
        let answer = open.and_then(|hint| hint.answer.as_ref());
        html! {
            <>
                <CoachThread request={open.map(|hint| hint.request.clone())} on_reply={self.send.reform(PlayCommand::Coach)} />
                if open.is_some() {
                    <HintLine
                        words={answer.map(|hint| (hint.caption.clone(), hint.explanation.clone()))}
                        on_close={self.press(PlayAction::CloseHint)}
                    />
                }
            </>
        }
    }
}

#[derive(PartialEq, Properties)]
struct HintLineProps {
    /// The caption and its explanation, once the coach has answered.
    words: Option<(Message, Explanation)>,
    on_close: Callback<()>,
}

#[component]
fn HintLine(HintLineProps { words, on_close }: &HintLineProps) -> Html {
    let is_explaining = use_state_eq(|| false);
    let (setter, is_explaining) = (is_explaining.setter(), *is_explaining);
    html! {
        <section class="hint" aria-label="Hint">
            <div class="advice">
                <h2 tabindex="-1" aria-live="polite">{words.as_ref().map_or(message!("review-thinking"), |(caption, _)| caption.clone())}</h2>
                if words.is_some() {
                    <Button class="quiet" on_press={move |()| setter.set(!is_explaining)}>{if is_explaining { "Less" } else { "Explain" }}</Button>
                } else {
                    <progress class="thinking" aria-label="Thinking" />
                }
                <Button class="quiet" name="Close" icon={CLOSE} on_press={on_close} />
            </div>
            if let Some((_, why)) = words.as_ref().filter(|_| is_explaining) {
                <div class="stack" role="group" aria-label="Explanation" tabindex="0">{explanation(why)}</div>
            }
        </section>
    }
}
