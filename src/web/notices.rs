//! Warnings about saved data, which stay above every screen for as long as they are true.

use yew::prelude::*;

use super::browser;
use super::memory::use_manager;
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
    let (manager, is_dismissed) = (use_manager(store, None), use_state(|| false));
    let (exporter, faults): (_, Vec<Unreadable>) = (store.clone(), store.read().faults().collect());
    let shortage = match (store.is_denied(), store.is_saved()) {
        (true, _) => Some(
            "This browser does not allow storage, so nothing is being saved. Export it before you close the page.",
        ),
        (false, false) => Some(
            "Storage is full, so your latest play is not saved. Earlier data is safe. Export it before you close the page.",
        ),
        (false, true) if store.is_nearly_full() && !*is_dismissed => {
            Some("Storage is nearly full. Export a copy, and then make room.")
        }
        (false, true) => None,
    };
    let trim = store.read().trim_on_offer().filter(|_| !store.is_denied());
    let unreadable =
        if faults.contains(&Unreadable::Newer) { "is from a newer release" } else { "is damaged" };
    html! {
        <div>
            if let Some(shortage) = shortage {
                <div class="notice" role="alert">
                    <p>{shortage}</p>
                    if *offers_export { <Button on_press={move |()| _ = exporter.export()}>{"Export"}</Button> }
                    if let Some(trim) = trim { <Button on_press={manager.proposing(trim)}>{"Delete oldest games"}</Button> }
                    if store.is_saved() { <Button on_press={move |()| is_dismissed.set(true)}>{"Later"}</Button> }
                </div>
            }
            if !faults.is_empty() {
                <div class="notice" role="alert">
                    <p>{format!("Some saved data {unreadable}. It has been left untouched, and the rest still works.")}</p>
                    <Button on_press={|()| browser::download_raw_data()}>{"Download raw data"}</Button>
                    <Button on_press={manager.proposing(BulkChange::ResetUnreadable)}>{"Reset unreadable data"}</Button>
                </div>
            }
            {manager.dialog()}
        </div>
    }
}
