//! Sharing a finished game.

use yew::prelude::*;

use crate::screens::friends::{MY_NAME, link_to_review};
use crate::session::GameRecord;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Icon, ShareLink};

pub const SHARE: Icon = Icon("M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2");

#[derive(PartialEq, Properties)]
pub struct ShareButtonProps {
    pub store: StoreHandle,
    pub game: GameRecord,
}

#[component]
pub fn ShareButton(ShareButtonProps { store, game }: &ShareButtonProps) -> Html {
    let is_open = use_state(|| false);
    let (open, close) = (is_open.setter(), is_open.setter());
    html! {
        <>
            <Button icon={SHARE} on_press={move |()| open.set(true)}>{"Share"}</Button>
            if *is_open {
                <ShareLink
                    title="Challenge a friend"
                    link={link_to_review(game, &store.read().preference(MY_NAME))}
                    promise="They can try the same deal, and see your game."
                    is_for_a_friend=true
                    on_close={move |()| close.set(false)}
                />
            }
        </>
    }
}
