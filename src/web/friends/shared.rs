//! A game that a friend has shared. Its review opens on the deal, so that nothing is spoilt.

use yew::prelude::*;

use super::challenge::both_results;
use crate::screens::friends::Challenge;
use crate::session::{GameRecord, StatusLine};
use crate::teaching::Playable;
use crate::web::board::{Scene, game_table};
use crate::web::browser;
use crate::web::review::{ReviewHistory, ReviewPage};
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Icon, face};
use crate::words::{Message, message};

#[derive(PartialEq, Properties)]
pub struct SharedGameProps {
    pub store: StoreHandle,
    pub game: GameRecord,
}

#[component]
pub fn SharedGamePage(SharedGameProps { store, game }: &SharedGameProps) -> Html {
    let shows_moves = use_state(|| false);
    let on_toggle = Callback::from({
        let setter = shows_moves.setter();
        move |is_open| setter.set(is_open)
    });
    let challenge = Challenge(game.clone());
    // Finding it may read the whole journal.
    let answer = use_memo((), |()| challenge.answer(&store.read()));
    let (handle, answered) = (store.clone(), answer.is_some().then(|| challenge.clone()));
    use_effect_with((), move |()| {
        answered.into_iter().for_each(|it| handle.change(|store| it.remember(store)))
    });
    html! {
        <>
            {deal_or_review(store, &challenge, (*answer).as_ref(), *shows_moves, &on_toggle)}
            <ReviewHistory store={store.clone()} game={game.id} is_open={*shows_moves} {on_toggle} />
        </>
    }
}

fn deal_or_review(
    store: &StoreHandle,
    challenge: &Challenge,
    answer: Option<&GameRecord>,
    shows_moves: bool,
    on_toggle: &Callback<bool>,
) -> Html {
    let game = &challenge.0;
    let (handle, accepted) = (store.clone(), challenge.clone());
    let play = Callback::from(move |()| {
        handle.change(|store| accepted.remember(store));
        browser::go_to(&accepted.setup().short_link());
    });
    let is_mine = challenge.is_mine(&store.read());
    if shows_moves {
        return html! {
            <ReviewPage store={store.clone()} game={game.clone()} player={(!is_mine).then_some(message!("status-friend"))} on_close={on_toggle.reform(|()| false)}>
                <Button icon={Icon::AGAIN} on_press={play}>{message!("friends-play-deal")}</Button>
            </ReviewPage>
        };
    }
    let (setup, headline) = (challenge.setup(), challenge.headline(is_mine));
    let (deal, names) = (game.restore().history.up_to(0), setup.names());
    let is_new = answer.is_none() && !is_mine;
    let status = StatusLine {
        events: message!("friends-headline-sentence", headline),
        scene: deal.game.scene(deal.position(), names),
        prompt: if is_new { message!("friends-your-try") } else { Message::EMPTY },
        ..StatusLine::default()
    };
    let actions = html! {
        <>
            <Button class={classes!(is_new.then_some("primary next"))} on_press={play}>{message!("friends-play-deal")}</Button>
            <Button class={classes!((!is_new).then_some("primary next"))} icon={Icon::REVIEW} on_press={on_toggle.reform(|()| true)}>{message!("play-review")}</Button>
        </>
    };
    html! {
        <div class="play alone">
            <div class="table">
                <div class="challenge-headline">
                    {face(game.setup.bot())}
                    <div>
                        <h2>{headline}</h2>
                        if let Some(caveat) = challenge.caveat().filter(|_| is_new) { <p class="note">{caveat}</p> }
                    </div>
                </div>
                if let Some(mine) = answer { {both_results(store, challenge, mine)} }
                {game_table(&Scene::still(&deal, names), status, "challenge", actions)}
            </div>
        </div>
    }
}
