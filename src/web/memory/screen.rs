use yew::prelude::*;

use super::data_panel::DataPanel;
use super::games::{FinishedGames, UnfinishedGames};
use super::progress::ImprovementChart;
use crate::web::board::download_game;
use crate::web::browser;
use crate::web::friends::ShareButton;
use crate::web::review::{ReviewPage, retry_at_table};
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Panel, route};

#[derive(PartialEq, Properties)]
pub struct MemoryPageProps {
    pub store: StoreHandle,
    /// The id of a finished game, to review it.
    pub game: Option<u64>,
}

#[component]
pub fn MemoryPage(MemoryPageProps { store, game }: &MemoryPageProps) -> Html {
    match game.map(|id| store.read().played(id)) {
        Some(Some(played)) => {
            let game = &played.game;
            let extras = html! { <><ShareButton store={store.clone()} game={game.clone()} />{download_game(store, game.clone())}</> };
            html! {
                <ReviewPage game={game.clone()} on_retry={retry_at_table(store, game)} on_close={Callback::from(|()| browser::return_to("memory"))} {extras} />
            }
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
                    <UnfinishedGames store={store.clone()} />
                </div>
                <div class="stack">
                    if store.read().journal_length() > 0 { <ImprovementChart store={store.clone()} /> }
                    <DataPanel store={store.clone()} />
                </div>
            </div>
        },
    }
}
