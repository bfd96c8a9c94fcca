use yew::prelude::*;

use super::data_panel::{DataPanel, LearnedPanel};
use super::games::{FinishedGames, UnfinishedGames};
use super::manager::use_manager;
use super::progress::ImprovementChart;
use super::removed::RemovedList;
use crate::web::browser;
use crate::web::friends::ShareButton;
use crate::web::review::{ReviewPage, retry_at_table};
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Panel, route};
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct MemoryPageProps {
    pub store: StoreHandle,
    /// The id of a finished game, to review it.
    pub game: Option<u64>,
}

#[component]
pub fn MemoryPage(MemoryPageProps { store, game }: &MemoryPageProps) -> Html {
    let manager = use_manager(store, None);
    match game.map(|id| store.read().played(id)) {
        Some(Some(played)) => {
            let game = &played.game;
            let extras = html! { <ShareButton store={store.clone()} game={game.clone()} /> };
            html! {
                <ReviewPage store={store.clone()} game={game.clone()} on_retry={retry_at_table(store, game)} on_close={Callback::from(|()| browser::return_to("memory"))} {extras} />
            }
        }
        Some(None) => html! {
            <div class="memory">
                <Panel title={message!("memory-no-such-game")}>
                    <p role="status">{message!("memory-not-yours")}</p>
                    <a href={route("memory")}>{message!("memory-your-games")}</a>
                </Panel>
            </div>
        },
        None => html! {
            <div class="memory">
                <div class="stack">
                    <LearnedPanel manager={manager.clone()} />
                    <RemovedList manager={manager.clone()} />
                </div>
                <div class="stack">
                    <UnfinishedGames store={store.clone()} />
                    <FinishedGames store={store.clone()} />
                    if store.read().journal_length() > 0 { <ImprovementChart store={store.clone()} /> }
                    <DataPanel {manager} />
                    <p class="note version">{message!("memory-version", version = env!("CARGO_PKG_VERSION"))}</p>
                </div>
            </div>
        },
    }
}
