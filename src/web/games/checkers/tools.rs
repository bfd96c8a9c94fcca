//! The analysis board, PDN files and square numbers, on the shared screens.

use yew::prelude::*;
use yew::virtual_dom::Key;

use super::analysis::{FileGamePage, game_review, position_page};
use super::board::square_numbers_switch;
use super::pdn::{OpenGames, PdnDrops, PdnListPage, download_button, download_pdn};
use crate::game::checkers::Checkers;
use crate::games::checkers::board::SQUARE_NUMBERS;
use crate::games::checkers::pdn::pdn_of_record;
use crate::games::checkers::tools::{ANALYSIS_PAGE, linked_pdn_game, linked_position};
use crate::session::GameRecord;
use crate::storage::Store;
use crate::util::{Day, Query};
use crate::web::board::{ReviewPageProps, ToolViews};
use crate::web::store_handle::StoreHandle;

impl ToolViews for Checkers {
    fn download(&self, game: GameRecord, day: Day) -> Html {
        download_button((move |()| pdn_of_record(&game, Some(day)).iter().for_each(download_pdn)).into())
    }

    fn review(&self, review: &ReviewPageProps) -> Option<Html> {
        game_review(review)
    }

    fn at_table(&self) -> Html {
        html! { <PdnDrops /> }
    }

    fn file_input(&self) -> Html {
        html! { <OpenGames class="quiet" /> }
    }

    fn options(&self, store: &StoreHandle) -> Html {
        square_numbers_switch(store)
    }

    fn page_class(&self, store: &Store) -> Option<&'static str> {
        store.preference(SQUARE_NUMBERS).then_some("numbered-squares")
    }

    fn page(&self, query: Query, store: StoreHandle, key: Key) -> Html {
        if query.name == ANALYSIS_PAGE {
            return position_page(store, linked_position(query).unwrap_or_default(), key);
        }
        match linked_pdn_game(query) {
            Ok(Some(number)) => html! { <FileGamePage {key} {store} {number} /> },
            _ => html! { <PdnListPage {key} /> },
        }
    }
}
