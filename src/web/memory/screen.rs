use yew::prelude::*;

use super::games::{Finished, Unfinished};
use super::inventory::{Inventory, Purpose};
use super::manage::Chores;
use super::progress::GettingBetter;
use crate::web::browser;
use crate::web::review::ReviewPage;
use crate::web::store_handle::Store;
use crate::web::widgets::{Panel, route};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    /// The id of a finished game, to review it.
    pub game: Option<u64>,
}

#[derive(PartialEq, Properties)]
pub struct StoreProps {
    pub store: Store,
}

#[component]
pub fn MemoryScreen(Props { store, game }: &Props) -> Html {
    match game.map(|id| store.vault().played(id)) {
        Some(Some(played)) => {
            html! { <ReviewPage game={played.game.clone()} on_close={Callback::from(|()| browser::go_to("memory"))} /> }
        }
        Some(None) => html! {
            <div class="memory">
                <Panel title="No such game">
                    <p role="status">{"That game is not among yours. Games stay in the browser that they were played in."}</p>
                    <a href={route("memory")}>{"Your games"}</a>
                </Panel>
            </div>
        },
        None => html! {
            <div class="memory">
                <div class="stack">
                    <Finished store={store.clone()} />
                    <Unfinished store={store.clone()} />
                </div>
                <div class="stack">
                    <GettingBetter store={store.clone()} />
                    <Panel title="Your record, and what the bots have learned">
                        <Inventory memories={store.vault().memories().clone()} purpose={Purpose::Using(store.clone())} />
                    </Panel>
                </div>
                <Chores store={store.clone()} />
            </div>
        },
    }
}
