//! Things dropped on the page. Left to itself, a browser would leave the page to show them.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::DataTransfer;
use yew::prelude::*;

use crate::web::browser;
use crate::web::widgets::nothing;

/// Takes drops anywhere in the window, if they are wanted, until the listeners are dropped.
pub fn catch_drops(
    is_wanted: fn(&DataTransfer) -> bool,
    on_drop: &Callback<DataTransfer>,
) -> [EventListener; 2] {
    ["dragover", "drop"].map(|kind| {
        let (on_drop, options) = (on_drop.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&browser::window(), kind, options, move |event| {
            let Some(dropped) = event.unchecked_ref::<DragEvent>().data_transfer().filter(is_wanted) else {
                return;
            };
            event.prevent_default();
            if kind == "drop" {
                on_drop.emit(dropped);
            }
        })
    })
}

pub fn has_files(dropped: &DataTransfer) -> bool {
    dropped.types().includes(&"Files".into(), 0)
}

/// On a screen with no use for a file, nothing happens.
#[component]
pub fn DropGuard() -> Html {
    use_memo((), |()| catch_drops(has_files, &Callback::noop()));
    nothing()
}
