//! A game that a friend has shared. Its review opens on the deal, so that nothing is spoilt.

use yew::prelude::*;

use crate::screens::friends::Challenge;
use crate::session::{GameRecord, StatusLine};
use crate::teaching::Playable;
use crate::web::board::tool_views;
use crate::web::board::{Scene, game_table};
use crate::web::browser;
use crate::web::review::{ReviewHistory, ReviewPage};
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Icon, face};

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
    html! {
        <>
            {deal_or_review(store, game, *shows_moves, &on_toggle)}
            <ReviewHistory store={store.clone()} game={game.id} is_open={*shows_moves} {on_toggle} />
        </>
    }
}

fn deal_or_review(
    store: &StoreHandle,
    game: &GameRecord,
    shows_moves: bool,
    on_toggle: &Callback<bool>,
) -> Html {
    let (store, accepted) = (store.clone(), Challenge(game.clone()));
    let play = Callback::from(move |()| browser::go_to(&store.change(|store| accepted.accept(store))));
    if shows_moves {
        // A link does not say when its game was played.
        let extras = tool_views(game.setup.rules).download(game.clone(), None);
        return html! {
            <ReviewPage game={game.clone()} player="Friend" {extras} on_close={on_toggle.reform(|()| false)}>
                <Button icon={Icon::AGAIN} on_press={play}>{"Play this deal"}</Button>
            </ReviewPage>
        };
    }
    let (challenge, deal, names) =
        (Challenge(game.clone()), game.restore().history.up_to(0), game.setup.names());
    let status = StatusLine {
        events: format!("{}.", challenge.headline()),
        scene: deal.game.scene(deal.position(), names),
        prompt: "Your turn to try.".to_owned(),
        ..StatusLine::default()
    };
    let actions = html! {
        <>
            <Button class="primary next" on_press={play}>{"Play this deal"}</Button>
            <Button icon={Icon::REVIEW} on_press={on_toggle.reform(|()| true)}>{"Review"}</Button>
        </>
    };
    html! {
        <div class="play alone">
            <div class="table">
                <div class="challenge-headline">
                    {face(game.setup.bot())}
                    <div>
                        <h2>{challenge.headline()}</h2>
                        if let Some(caveat) = challenge.caveat() { <p class="note">{caveat}</p> }
                    </div>
                </div>
                {game_table(&Scene::still(&deal, names), status, "challenge", actions)}
            </div>
        </div>
    }
}
