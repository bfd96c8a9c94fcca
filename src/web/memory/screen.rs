use yew::prelude::*;

use super::games::{FinishedGames, OpenGames};
use super::inventory::{Inventory, InventoryPurpose};
use super::manage::ManagePanel;
use super::progress::ImprovementChart;
use crate::web::browser;
use crate::web::pdn::download_pdn;
use crate::web::review::{ReviewPage, retry_at_table};
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Panel, route};

#[derive(PartialEq, Properties)]
pub struct MemoryPageProps {
    pub store: StoreHandle,
    /// The id of a finished game, to review it.
    pub game: Option<u64>,
}

#[derive(PartialEq, Properties)]
pub struct StoreProps {
    pub store: StoreHandle,
}

#[component]
pub fn MemoryPage(MemoryPageProps { store, game }: &MemoryPageProps) -> Html {
    match game.map(|id| store.read().played(id)) {
        Some(Some(played)) => {
            html! { <ReviewPage game={played.game.clone()} on_retry={retry_at_table(store, &played.game)} on_close={Callback::from(|()| browser::go_to("memory"))}>{download_pdn(played.game.clone())}</ReviewPage> }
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
                    <FinishedGames store={store.clone()} />
                    <OpenGames store={store.clone()} />
                </div>
                <div class="stack">
                    <ImprovementChart store={store.clone()} />
                    <Panel title="Your record, and what the bots have learned">
                        <Inventory memories={store.read().memories().clone()} purpose={InventoryPurpose::Using(store.clone())} />
                    </Panel>
                </div>
                <ManagePanel store={store.clone()} />
            </div>
        },
    }
}
