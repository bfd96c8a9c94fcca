//! A pupil's end of the lab: the games that they choose, as a code for the teacher.

use std::rc::Rc;

use yew::prelude::*;

use crate::screens::lab::{HandInChoice, Sitting, can_hand_in};
use crate::web::browser;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Checkbox, Copyable, Dialog, Icon, nothing};
use crate::words::{Message, message};

pub const HAND_IN_ICON: Icon = Icon("M9 3h6v4H9zM9 5H5v16h14V5h-4M9 14l2 2 4-4");

/// The style sheet makes the code's box this many groups of four wide.
const GROUPS_ON_A_LINE: usize = 4;

#[derive(PartialEq, Properties)]
pub struct HandInProps {
    pub store: StoreHandle,
}

#[component]
pub fn HandIn(HandInProps { store }: &HandInProps) -> Html {
    let choice = use_state(|| None::<HandInChoice>);
    if !can_hand_in(&store.read()) {
        return nothing();
    }
    let (opener, closer, chooser, store) = (choice.setter(), choice.setter(), choice.setter(), store.clone());
    let open = move |()| opener.set(Some(HandInChoice::gather(&store.read())));
    let on_change = Callback::from(move |changed| chooser.set(Some(changed)));
    html! {
        <>
            <Button icon={HAND_IN_ICON} on_press={open}>{message!("lab-hand-in-button")}</Button>
            if let Some(choice) = &*choice {
                <Dialog title={message!("lab-hand-in-title", games = choice.chosen.len())} class="hand-in" on_close={move |()| closer.set(None)}>
                    <div class="sittings">
                        for sitting in &choice.sittings { {sitting_view(sitting, choice, &on_change)} }
                    </div>
                    {codes(&choice.codes())}
                </Dialog>
            }
        </>
    }
}

/// Below the list, so that a code that grows moves no tick box.
fn codes(codes: &[String]) -> Html {
    let lines: usize = codes.iter().map(|code| code.split(' ').count().div_ceil(GROUPS_ON_A_LINE)).sum();
    html! {
        if codes.is_empty() {
            <p>{message!("lab-hand-in-none")}</p>
        } else {
            <div class="stack codes" style={format!("--lines: {lines}")}>
                <p>{message!("lab-hand-in-give", codes = codes.len())}</p>
                <Copyable key={codes.concat()} label={message!("lab-hand-in-code")} text={codes.join("\n")} />
            </div>
        }
    }
}

fn sitting_view(sitting: &Sitting, choice: &HandInChoice, on_change: &Callback<HandInChoice>) -> Html {
    let shared = Rc::new(choice.clone());
    let tick = |label: Message, ids: Vec<u64>| {
        let checked = !ids.is_empty() && ids.iter().all(|id| choice.chosen.contains(id));
        let choice = shared.clone();
        let on_toggle = on_change.reform(move |is_chosen| HandInChoice::clone(&choice).with(&ids, is_chosen));
        html! { <Checkbox {label} {checked} {on_toggle} /> }
    };
    let when = Message::text(browser::date_and_time(sitting.began));
    html! {
        <div role="group" aria-label={&when}>
            {tick(when.clone(), sitting.games.iter().map(|game| game.id).collect())}
            for game in &sitting.games { {tick(game.label.clone(), vec![game.id])} }
            if sitting.unfinished > 0 { <p class="note">{message!("lab-hand-in-left-out", games = sitting.unfinished)}</p> }
        </div>
    }
}
