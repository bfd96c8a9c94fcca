//! PDN files and square numbers, on the shared screens.

use yew::prelude::*;
use yew::virtual_dom::Key;

use super::pdn::{OpenGames, PdnDrops, PdnListPage, PdnReviewPage, download_button};
use crate::game::checkers::Checkers;
use crate::games::checkers::board::SQUARE_NUMBERS;
use crate::games::checkers::pdn::PdnFile;
use crate::games::checkers::tools::linked_pdn_game;
use crate::session::GameRecord;
use crate::storage::Store;
use crate::util::{Day, Query};
use crate::web::board::ToolViews;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::Checkbox;
use crate::words::message;

impl ToolViews for Checkers {
    fn download(&self, game: GameRecord, day: Option<Day>) -> Html {
        download_button(move || PdnFile::of_record(&game, day))
    }

    fn at_table(&self) -> Html {
        html! { <PdnDrops /> }
    }

    fn file_input(&self) -> Html {
        html! { <OpenGames class="quiet" /> }
    }

    fn options(&self, store: &StoreHandle) -> Html {
        let (checked, store) = (store.read().preference(SQUARE_NUMBERS), store.clone());
        let on_toggle = move |shown| store.change(|store| store.set_preference(SQUARE_NUMBERS, &shown));
        html! { <Checkbox label={message!("checkers-square-numbers")} {checked} {on_toggle} /> }
    }

    fn page_class(&self, store: &Store) -> Option<&'static str> {
        store.preference(SQUARE_NUMBERS).then_some("numbered-squares")
    }

    fn page(&self, query: Query, store: StoreHandle, key: Key) -> Html {
        match linked_pdn_game(query) {
            Ok(Some(number)) => html! { <PdnReviewPage {key} {store} {number} /> },
            _ => html! { <PdnListPage {key} /> },
        }
    }
}
