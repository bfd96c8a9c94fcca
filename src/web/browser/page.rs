//! The window, the document, the clock and the address bar.

use wasm_bindgen::prelude::*;
use web_sys::{Document, HtmlElement, Window};

use crate::app::Address;
use crate::util::Day;

// These live in `page/boot.js`, because they must also work when the wasm does not.
#[wasm_bindgen(js_namespace = femtoPage)]
extern "C" {
    pub fn fail(detail: &str);
    #[wasm_bindgen(js_name = download)]
    pub fn save_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = downloadPage)]
    pub fn download_page();
    #[wasm_bindgen(js_name = downloadRawData)]
    pub fn download_raw_data();
}

pub fn window() -> Window {
    web_sys::window().expect("only the page calls this")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

pub fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| focus_on(&element))
}

pub fn focus_on(element: &HtmlElement) -> bool {
    element.focus().is_ok() && !focus_is_lost()
}

/// Moves a focus that has lost its place to the next move, or to the status line until there is one.
pub fn keep_focus_in_play() {
    // Focusing lays the page out, even if the focus is there already.
    let is_waiting = find(".status:focus").is_some();
    if is_waiting || focus_is_lost() {
        let _ = focus(".felt .next:not([aria-disabled])") || is_waiting || focus(".status");
    }
}

/// On an iPhone or iPad, whether the page was opened from the home screen. Elsewhere, `None`.
pub fn is_on_ios_home_screen() -> Option<bool> {
    // Only Safari has `standalone`, and a Mac has no touch screen.
    let navigator = Some(window().navigator()).filter(|navigator| navigator.max_touch_points() > 0)?;
    js_sys::Reflect::get(&navigator, &"standalone".into()).ok()?.as_bool()
}

/// Whether the page is shown inside another.
pub fn is_framed() -> bool {
    window().top().ok().flatten().is_none_or(|top| top != window())
}

pub fn scroll_to_top() {
    scroll_to(0.0);
}

pub fn scroll_to(y: f64) {
    window().scroll_to_with_x_and_y(0.0, y);
}

/// Whether the focused element has left the page.
pub fn focus_is_lost() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// The date on the person's own calendar.
pub fn today() -> Day {
    day_of(now())
}

/// The day of a time on the person's own calendar.
pub fn day_of(milliseconds: u64) -> Day {
    let date = js_sys::Date::new(&(milliseconds as f64).into());
    Day::new(date.get_full_year().clamp(1, 9999) as i32, date.get_month() as u8 + 1, date.get_date() as u8)
        .expect("a clock gives real dates")
}

/// Such as `2026-12-25T09:30:00.000Z`.
pub fn timestamp(milliseconds: u64) -> String {
    js_sys::Date::new(&(milliseconds as f64).into()).to_iso_string().into()
}

/// Whether the page came from a server, and not from a file.
pub fn is_hosted() -> bool {
    window().location().protocol().is_ok_and(|protocol| protocol.starts_with("http"))
}

pub fn address() -> Address {
    Address::read(&window().location().href().unwrap_or_default())
}

/// What goes before the `#` in a link for someone else. A file's path is no use to them, and often holds
/// its owner's name.
pub fn public_page() -> String {
    if is_hosted() { address().page } else { String::new() }
}

pub fn go_to(link: &str) {
    let _ = window().location().set_hash(&format!("/{link}"));
}

/// Changes the address without navigating or adding to the history.
pub fn show_link(link: &str) {
    if let Ok(history) = window().history() {
        // Safari refuses when this is called very often, and the address is then merely stale.
        let url = format!("{}#/{link}", address().page);
        let _ = history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(&url));
    }
}

/// Tries to put text on the clipboard, which plain HTTP pages do not have.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined()
        && wasm_bindgen_futures::JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
