//! What every review has around its board: a heading, a caption, and buttons and keys to step with.

use gloo_events::EventListener;
use yew::prelude::*;

use super::panels::grade;
use crate::screens::review::ReviewScreen;
use crate::teaching::coach::Mistake;
use crate::web::board::with_names_isolated;
use crate::web::browser;
use crate::web::widgets::{Button, Icon};
use crate::words::{Message, message};

/// Milliseconds for each turn while the better line plays itself out.
pub const PACE: u32 = 1_300;

const BACK: Icon = Icon("m15 5-7 7 7 7");
const FORWARD: Icon = Icon("m9 5 7 7-7 7");

const STEP_KEYS: [&str; 4] = ["ArrowLeft", "ArrowRight", "Home", "End"];

/// A review may take another screen's place with no navigation.
pub fn arrive() {
    browser::scroll_to_top();
    browser::focus(".review h2");
}

pub fn header(model: &ReviewScreen, title: Message, on_close: &Option<Callback<()>>, buttons: Html) -> Html {
    html! {
        <div class="review-header">
            <hgroup>
                <h2 tabindex="-1">
                    if model.length() > 0 { <span class="unseen">{message!("review-heading")}</span> }
                    {with_names_isolated(&title, model.names())}
                </h2>
                if let Some(ending) = model.ending() { <p class="note">{with_names_isolated(&ending, model.names())}</p> }
            </hgroup>
            <>{buttons}</>
            if let Some(on_close) = on_close { <Button class="quiet" on_press={on_close}>{message!("review-close")}</Button> }
        </div>
    }
}

/// The status line, and any button that says more.
pub fn caption(
    model: &ReviewScreen,
    [unseen, seen]: [Message; 2],
    mistake: Option<Mistake>,
    more: Option<(Message, Callback<()>)>,
) -> Html {
    html! {
        <div class="review-caption">
            <p class="status" role="status" tabindex="-1">
                <span class="unseen">{unseen}{" "}</span>
                if let Some(mistake) = mistake { {grade(model, mistake)}<span class="unseen">{": "}</span> }
                <span>{with_names_isolated(&seen, model.names())}</span>
            </p>
            if let Some((label, on_press)) = more { <Button class="quiet why" {on_press}>{label}</Button> }
        </div>
    }
}

/// Back and forward, each with whether it leads anywhere.
pub fn step_buttons([back, forward]: [(bool, Callback<()>); 2], between: Html) -> Html {
    let arrow = |name: Message, icon: Icon, (enabled, on_press): (bool, Callback<()>)| {
        html! { <Button name={name} {icon} {enabled} repeats=true {on_press} /> }
    };
    html! {
        <div class="review-steps">
            {arrow(message!("review-back"), BACK, back)}
            {between}
            {arrow(message!("review-forward"), FORWARD, forward)}
        </div>
    }
}

/// Steps back, forward, to the start and to the end, unless the focus is on something that wants those keys.
pub fn listen_for_keys(steps: [Callback<()>; 4]) -> EventListener {
    browser::listen_for_keys(Callback::from(move |step: usize| steps[step].emit(())), |event| {
        let is_taken = browser::focus_is_in("input:not([type=checkbox]), select, textarea");
        STEP_KEYS.iter().position(|&key| key == event.key()).filter(|_| !is_taken)
    })
}
