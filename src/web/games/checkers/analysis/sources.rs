//! The three ways to the board: with a game of ours, a game from a file, or a position.

use std::rc::Rc;

use yew::prelude::*;
use yew::virtual_dom::Key;

use super::page::{AnalysisPage, AnalysisSource};
use crate::game::checkers::{CheckersBoard, CheckersRecord, PdnGame};
use crate::games::checkers::pdn::{ListedGame, OpenedGame, pdn_of_record, record_of_pdn};
use crate::web::board::{ReviewPageProps, day_played};
use crate::web::browser;
use crate::web::games::checkers::pdn::{PDN_ROUTE, PdnDrops, PdnListPage, read_list};
use crate::web::store_handle::StoreHandle;

/// Where a tab keeps the file's game that was last on show. A whole file may be too large to keep.
const FILE_GAME: &str = "file-game";

pub fn game_review(review: &ReviewPageProps) -> Option<Html> {
    // A friend's link does not say when their game was played.
    let day = review.player.is_none().then(|| day_played(&review.store, &review.game));
    let pdn = Rc::new(pdn_of_record(&review.game, day)?);
    Some(html! { <AnalysisPage review={review.clone()} {pdn} source={AnalysisSource::Played} /> })
}

pub fn position_page(store: StoreHandle, board: CheckersBoard, key: Key) -> Html {
    let pdn = Rc::new(PdnGame::new(CheckersRecord::new(board)));
    let review = yew::props!(ReviewPageProps { store, game: record_of_pdn(&pdn, ToString::to_string) });
    html! { <div {key}><AnalysisPage {review} {pdn} source={AnalysisSource::Position} /><PdnDrops /></div> }
}

#[derive(PartialEq, Properties)]
pub struct FileGamePageProps {
    pub store: StoreHandle,
    pub number: u32,
}

#[component]
pub fn FileGamePage(FileGamePageProps { store, number }: &FileGamePageProps) -> Html {
    let opened = use_memo(*number, |&number| {
        let store = store.read();
        let kept = || store.recall::<ListedGame>(FILE_GAME).filter(|game| game.number == number);
        let listed = read_list(|list| if list.is_empty() { kept() } else { list.game(number).cloned() })?;
        store.keep(FILE_GAME, &listed);
        OpenedGame::of(&listed)
    });
    let Some(OpenedGame { pdn, caption, notices }) = &*opened else { return html! { <PdnListPage /> } };
    let review = yew::props!(ReviewPageProps {
        store: store.clone(),
        game: record_of_pdn(pdn, ToString::to_string),
        on_close: Callback::from(|()| browser::return_to(PDN_ROUTE)),
        extras: html! { for notice in notices { <p class="error">{notice}</p> } },
    });
    let source = AnalysisSource::File { title: caption.clone(), next: read_list(|list| list.after(*number)) };
    html! { <><AnalysisPage {review} pdn={Rc::new(pdn.clone())} {source} /><PdnDrops /></> }
}
