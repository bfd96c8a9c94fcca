//! Warnings about saved data, which stay above every screen for as long as they are true.

use yew::prelude::*;

use super::browser;
use super::memory::use_manager;
use super::store_handle::StoreHandle;
use super::widgets::Button;
use crate::storage::{Change, Store, Unreadable};
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct NoticesProps {
    pub store: StoreHandle,
    /// The memory screen has an export button of its own.
    pub offers_export: bool,
}

#[component]
pub fn Notices(NoticesProps { store, offers_export }: &NoticesProps) -> Html {
    let (manager, is_dismissed) = (use_manager(store, None), use_state(|| false));
    let (faults, exporter, postponer) = (store.read().faults(), store.clone(), store.clone());
    let shortage = match (store.is_denied(), store.is_saved()) {
        (true, _) => Some(message!("memory-denied")),
        (false, false) => Some(message!("memory-full")),
        (false, true) => (store.is_nearly_full() && !*is_dismissed).then_some(message!("memory-nearly-full")),
    };
    let export =
        html! { <Button on_press={move |()| _ = exporter.export()}>{message!("memory-export")}</Button> };
    let make_room = || {
        let Some(change) = store.read().way_to_make_room() else { return Html::default() };
        let label = if let Change::Trim(_) = change {
            message!("memory-delete-oldest")
        } else {
            message!("memory-empty-removed")
        };
        html! { <Button on_press={manager.proposing(change)}>{label}</Button> }
    };
    html! {
        <div>
            if let Some(shortage) = shortage {
                <div class="notice" role="alert">
                    <p>{shortage}</p>
                    if *offers_export { {export} }
                    if !store.is_denied() { {make_room()} }
                    if store.is_saved() { <Button on_press={move |()| is_dismissed.set(true)}>{message!("memory-later")}</Button> }
                </div>
            } else if *offers_export && store.is_export_due() {
                <div class="notice" role="note">
                    <p>{message!("memory-export-due")}</p>
                    {export}
                    <Button on_press={move |()| postponer.change(Store::put_off_export)}>{message!("memory-later")}</Button>
                </div>
            }
            if !faults.is_empty() {
                <div class="notice" role="alert">
                    <p>{if faults.contains(&Unreadable::Newer) { message!("memory-too-new") } else { message!("memory-damaged") }}</p>
                    <Button on_press={|()| browser::download_raw_data()}>{message!("memory-download-raw")}</Button>
                    <Button on_press={manager.proposing(Change::ResetUnreadable)}>{message!("memory-reset-unreadable")}</Button>
                </div>
            }
            {manager.dialog()}
        </div>
    }
}
