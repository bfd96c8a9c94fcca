//! The review of one game from a file.

use std::rc::Rc;

use yew::prelude::*;

use super::controls::download_button;
use super::list::PdnListPage;
use super::open_file::{ROUTE, read_list};
use crate::games::checkers::pdn::PdnFile;
use crate::util::{Keyword, random_seed};
use crate::web::browser;
use crate::web::review::ReviewPage;
use crate::web::store_handle::StoreHandle;
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct PdnReviewPageProps {
    pub store: StoreHandle,
    pub number: u32,
}

#[component]
pub fn PdnReviewPage(PdnReviewPageProps { store, number }: &PdnReviewPageProps) -> Html {
    let opened =
        use_memo(*number, |&number| read_list(|list| list.open(number, ToString::to_string)).map(Rc::new));
    let Some(game) = (*opened).clone() else { return html! { <PdnListPage /> } };
    let on_retry = {
        let (game, store) = (game.clone(), store.clone());
        move |turns| {
            let practice = game.play_on(turns, random_seed());
            store.change(|store| store.resume(&practice));
            browser::go_to(practice.name().word());
        }
    };
    let saved = game.clone();
    let extras = html! {
        <>
            for notice in &game.notices { <p class="error">{notice}</p> }
            {download_button(move || Some(PdnFile::of(&saved.pdn)))}
        </>
    };
    html! {
        <ReviewPage
            store={store.clone()}
            game={game.record.clone()}
            comments={Rc::<[String]>::from(game.comments())}
            title={game.caption.clone()}
            retry_label={message!("pdn-play-on")}
            {on_retry}
            on_close={|()| browser::return_to(ROUTE)}
            {extras}
        />
    }
}
