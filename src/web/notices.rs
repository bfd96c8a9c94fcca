//! Warnings about saved data, which stay above every screen for as long as they are true.

use yew::prelude::*;

use super::browser;
use super::memory::Preview;
use super::store_handle::StoreHandle;
use super::widgets::Button;
use crate::storage::Unreadable;
use crate::storage::transfer::BulkChange;

#[derive(PartialEq, Properties)]
pub struct NoticesProps {
    pub store: StoreHandle,
    /// The memory screen has an export button of its own.
    pub offers_export: bool,
}

#[component]
pub fn Notices(NoticesProps { store, offers_export }: &NoticesProps) -> Html {
    let is_asking = use_state(|| false);
    let (ask, close) = (is_asking.setter(), is_asking.setter());
    let on_close = Callback::from(move |()| close.set(false));
    let (exporter, faults): (_, Vec<Unreadable>) = (store.clone(), store.read().faults().collect());
    let unsaved = if store.is_denied() {
        "This browser does not allow storage, so nothing is being saved."
    } else {
        "Storage is full, so your latest play is not saved. Earlier data is safe."
    };
    let unreadable =
        if faults.contains(&Unreadable::Newer) { "is from a newer release" } else { "is damaged" };
    html! {
        <>
            if !store.is_saved() {
                <div class="notice" role="alert">
                    <p>{format!("{unsaved} Export it before you close the page.")}</p>
                    if *offers_export { <Button on_press={move |()| exporter.export()}>{"Export"}</Button> }
                </div>
            }
            if !faults.is_empty() {
                <div class="notice" role="alert">
                    <p>{format!("Some saved data {unreadable}. It has been left untouched, and the rest still works.")}</p>
                    <Button on_press={|()| browser::download_raw_data()}>{"Download raw data"}</Button>
                    <Button on_press={move |()| ask.set(true)}>{"Reset unreadable data"}</Button>
                </div>
            }
            if *is_asking {
                <Preview store={store.clone()} proposal={std::rc::Rc::new(BulkChange::ResetUnreadable)} on_done={on_close.reform(drop)} {on_close} />
            }
        </>
    }
}
