//! Keys that belong to a whole screen, wherever the focus is.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::{Callback, KeyboardEvent};

use super::page::{find, window};

/// Sends what a key means, unless it is a shortcut of the browser's, or a dialog or a control has taken it.
/// A dialog of the class `passes-keys` takes none.
pub fn listen_for_keys<M: 'static>(
    send: Callback<M>,
    meaning: impl Fn(&KeyboardEvent) -> Option<M> + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_shortcut = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
        let is_taken =
            is_shortcut || event.default_prevented() || find("dialog[open]:not(.passes-keys)").is_some();
        if !is_taken && let Some(meant) = meaning(event) {
            event.prevent_default();
            send.emit(meant);
        }
    })
}

/// A clicker's third button sends a full stop or B. The code names the key's place, which is the same on an Arabic or
/// a Ukrainian keyboard.
pub fn is_third_button(event: &KeyboardEvent) -> bool {
    matches!((event.key().as_str(), event.code().as_str()), ("b" | "B" | ".", _) | (_, "KeyB" | "Period"))
}

pub fn focus_is_in(selector: &str) -> bool {
    find(&format!(":is({selector}):focus-within")).is_some()
}
