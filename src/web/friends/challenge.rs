//! Sharing a finished game, and the two results of a challenge.

use yew::prelude::*;

use crate::game::Side;
use crate::screens::friends::{Challenge, ChallengeSide, MY_NAME, link_to_review};
use crate::session::GameRecord;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Icon, ShareLink};
use crate::words::{Message, message};

pub const SHARE: Icon = Icon("M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2");

#[derive(PartialEq, Properties)]
pub struct ShareButtonProps {
    pub store: StoreHandle,
    pub game: GameRecord,
    /// Whether it goes back to whoever sent a challenge.
    #[prop_or_default]
    pub is_answer: bool,
}

#[component]
pub fn ShareButton(ShareButtonProps { store, game, is_answer }: &ShareButtonProps) -> Html {
    let is_open = use_state(|| false);
    let (open, close) = (is_open.setter(), is_open.setter());
    let label = if *is_answer { message!("friends-share-answer-button") } else { message!("friends-share") };
    let (title, promise) = match (is_answer, game.setup.bot()) {
        (true, _) => (message!("friends-share-answer"), message!("friends-share-answer-promise")),
        (false, Some(_)) => {
            (message!("friends-share-challenge"), message!("friends-share-challenge-promise"))
        }
        (false, None) => (message!("friends-share-game"), message!("friends-share-game-promise")),
    };
    html! {
        <>
            <Button icon={SHARE} on_press={move |()| open.set(true)}>{label}</Button>
            if *is_open {
                <ShareLink
                    {title}
                    link={link_to_review(game, &store.read().preference(MY_NAME))}
                    {promise}
                    is_for_a_friend=true
                    on_close={move |()| close.set(false)}
                />
            }
        </>
    }
}

/// My result beside the friend's, and a way to send it to them.
pub fn both_results(store: &StoreHandle, challenge: &Challenge, mine: &GameRecord) -> Html {
    let results = challenge.compare(mine);
    let column = |side, name: Message| {
        let ChallengeSide { result, had_help, is_better } = &results[side];
        html! {
            <p class={classes!(is_better.then_some("better"))}>
                <span>{name}if *is_better { <span role="img" aria-label={message!("friends-did-better")}>{" ★"}</span> }</span>
                <b>{result}</b>
                if *had_help { <span>{message!("friends-with-help")}</span> }
            </p>
        }
    };
    html! {
        <div class="challenge-results" role="group" aria-label={message!("friends-both-results")}>
            {column(Side::Me, message!("status-you"))}{column(Side::Them, message!("status-friend"))}
            <ShareButton store={store.clone()} game={mine.clone()} is_answer=true />
        </div>
    }
}
