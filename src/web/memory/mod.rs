//! The memory screen: the player's games first, and then the housekeeping.

mod chores;
mod drops;
mod games;
mod inventory;
mod pager;
mod preview;
mod progress;

use chores::Chores;
pub use drops::DropGuard;
use games::{Finished, Unfinished};
use inventory::{Inventory, Purpose};
pub use preview::Preview;
use progress::GettingBetter;
use yew::prelude::*;

use super::browser;
use super::review::Replay;
use super::store::Store;
use super::widgets::{Panel, route};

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
            html! { <Replay game={played.game.clone()} on_close={Callback::from(|()| browser::go_to("memory"))} /> }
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
