//! A pupil's end of the lab: today's games as a code for the teacher.

use yew::prelude::*;

use crate::screens::lab::TodaysCodes;
use crate::util::counted;
use crate::web::browser;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Copyable, Dialog, Icon};

pub const HAND_IN_ICON: Icon = Icon("M9 3h6v4H9zM9 5H5v16h14V5h-4M9 14l2 2 4-4");

#[derive(PartialEq, Properties)]
pub struct HandInProps {
    pub store: StoreHandle,
}

#[component]
pub fn HandIn(HandInProps { store }: &HandInProps) -> Html {
    let is_open = use_state(|| false);
    let (opener, closer) = (is_open.setter(), is_open.setter());
    let today = browser::today();
    let codes = is_open.then(|| TodaysCodes::gather(&store.read(), |time| browser::day_of(time) == today));
    html! {
        <>
            <Button icon={HAND_IN_ICON} on_press={move |()| opener.set(true)}>{"Hand in"}</Button>
            if let Some(TodaysCodes { text, games, left_out }) = codes {
                <Dialog title={format!("{} today", counted(games, "game"))} class="hand-in" on_close={move |()| closer.set(false)}>
                    if games > 0 {
                        <p>{"Give this code to your teacher."}</p>
                        <Copyable label="Code" {text} />
                    }
                    if left_out > 0 {
                        <p class="note">{format!("Left out: {} not played to the end.", counted(left_out, "game"))}</p>
                    }
                </Dialog>
            }
        </>
    }
}
