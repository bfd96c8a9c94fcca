//! The system's own list of apps to send a link with.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;

use super::page::{is_hosted, window};

pub fn has_share_sheet() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or_default()
}

/// A sheet refuses a file's address as a link, so that goes as text.
pub fn open_share_sheet(address: &str) {
    let data = ShareData::new();
    if is_hosted() {
        data.set_url(address)
    } else {
        data.set_text(address)
    }
    let outcome = JsFuture::from(window().navigator().share_with_data(&data));
    // Closing the sheet rejects the promise, and leaves the link on show.
    spawn_local(async { _ = outcome.await });
}
