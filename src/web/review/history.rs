//! Gives a review that has no address an entry in the browser's history, so that Back and Forward pass through it.

use gloo_events::EventListener;
use yew::prelude::*;

use crate::web::browser;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::nothing;

/// Where a tab keeps the history entry of its review, with the id of the game.
const REVIEW_ENTRY: &str = "review-entry";

#[derive(PartialEq, Properties)]
pub struct ReviewHistoryProps {
    pub store: StoreHandle,
    pub game: u64,
    pub is_open: bool,
    pub on_toggle: Callback<bool>,
}

/// It must stay in the page while the review opens and closes.
#[component]
pub fn ReviewHistory(ReviewHistoryProps { store, game, is_open, on_toggle }: &ReviewHistoryProps) -> Html {
    let (store, game, on_toggle) = (store.clone(), *game, on_toggle.clone());
    let kept = store.clone();
    let is_on_entry = move || kept.read().recall(REVIEW_ENTRY) == Some((browser::history_entry(), game));

    // The screen follows the history.
    let is_review = is_on_entry.clone();
    use_effect_with(game, move |_| {
        if is_review() {
            on_toggle.emit(true);
        }
        let listener =
            EventListener::new(&browser::window(), "popstate", move |_| on_toggle.emit(is_review()));
        move || drop(listener)
    });

    // The history follows the screen. A retry changes the game, so closing asks only which entry this is.
    let was_open = use_mut_ref(|| false);
    use_effect_with(*is_open, move |&is_open| {
        let entry = store.read().recall::<(u64, u64)>(REVIEW_ENTRY).map(|(entry, _)| entry);
        if was_open.replace(is_open) && entry == Some(browser::history_entry()) {
            browser::go_back();
        } else if is_open && !is_on_entry() {
            store.read().keep(REVIEW_ENTRY, &(browser::add_history_entry(), game));
        }
    });
    nothing()
}
