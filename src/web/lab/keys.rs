//! The keys for presenting: the arrows and a clicker's Page keys step, and Enter reveals.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::message::LabMsg;
use crate::screens::lab::LabAction;
use crate::web::browser;

// Whatever has its own use for a key.
const KEEPS_ARROWS: &str = "input, select, textarea, dialog, .grid";
const KEEPS_PAGES: &str = "select, dialog, .hand-gallery";
const KEEPS_ENTER: &str = "input, select, textarea, dialog, a, button, summary";

pub fn listen(send: Callback<LabMsg>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&browser::document(), "keydown", options, move |event| {
        let event = event.unchecked_ref::<KeyboardEvent>();
        let is_shortcut = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
        if is_shortcut || event.repeat() || browser::find(".lab.one-at-a-time").is_none() {
            return;
        }
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_in =
            |selector| target.as_ref().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))));
        let msg = match event.key().as_str() {
            "ArrowLeft" if !is_in(KEEPS_ARROWS) => LabMsg::Press(LabAction::Step(-1)),
            "ArrowRight" if !is_in(KEEPS_ARROWS) => LabMsg::Press(LabAction::Step(1)),
            "PageUp" if !is_in(KEEPS_PAGES) => LabMsg::Press(LabAction::Step(-1)),
            "PageDown" if !is_in(KEEPS_PAGES) => LabMsg::Press(LabAction::Step(1)),
            "Enter" if !is_in(KEEPS_ENTER) => LabMsg::RevealCurrent,
            _ => return,
        };
        event.prevent_default();
        send.emit(msg);
    })
}
