use yew::Callback;

use crate::session::{GameRecord, Help};
use crate::util::{Keyword, random_id};
use crate::web::browser;
use crate::web::store_handle::StoreHandle;

/// Opens a game at the table from just before a turn, as practice. Any game there is set aside.
pub fn retry_at_table(store: &StoreHandle, game: &GameRecord) -> Callback<usize> {
    let (store, game) = (store.clone(), game.clone());
    Callback::from(move |turn| {
        let mut session = game.restore();
        session.retry(turn);
        session.accept(Help::Practice);
        store.change(|store| store.resume(&GameRecord::of(&session, random_id())));
        browser::go_to(game.name().word());
    })
}
