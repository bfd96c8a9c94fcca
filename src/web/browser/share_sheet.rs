//! The system's own list of apps to send a link with.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::page::{is_hosted, window};

pub fn has_share_sheet() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or_default()
}

/// Whether the sheet opened. A frame from another site may not open it, nor may a page long after a press.
pub async fn open_share_sheet(address: &str) -> bool {
    let data = ShareData::new();
    // A sheet refuses a file's address as a link, so that goes as text.
    if is_hosted() {
        data.set_url(address)
    } else {
        data.set_text(address)
    }
    let refusal = JsFuture::from(window().navigator().share_with_data(&data)).await.err();
    // Closing the sheet rejects the promise too.
    refusal.is_none_or(|refusal| refusal.unchecked_into::<js_sys::Error>().name() == "AbortError")
}
