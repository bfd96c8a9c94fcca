//! Brings Back and Forward to where the page was scrolled.

use std::cell::RefCell;
use std::collections::HashMap;

use web_sys::ScrollRestoration;

use super::page::{address, go_to, window};
use crate::util::random_id;

thread_local! {
    /// For each history entry that a link opened, the link that was on show before it.
    static OPENED_FROM: RefCell<HashMap<u64, String>> = RefCell::default();
}

/// The browser would restore the position before the screen is drawn, when the page is still too short.
pub struct ScrollMemory {
    /// The history entry on show.
    entry: u64,
    link: String,
    positions: HashMap<u64, f64>,
}

impl ScrollMemory {
    pub fn start() -> Self {
        let _ =
            window().history().and_then(|history| history.set_scroll_restoration(ScrollRestoration::Manual));
        Self { entry: history_entry(), link: address().link, positions: HashMap::new() }
    }

    /// Notes where the last screen was left, and gives the position for the one that the address now names.
    pub fn navigate(&mut self) -> f64 {
        self.positions.insert(self.entry, window().scroll_y().unwrap_or_default());
        let is_new =
            window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_null());
        self.entry = history_entry();
        let left = std::mem::replace(&mut self.link, address().link);
        if is_new {
            OPENED_FROM.with_borrow_mut(|opened| opened.insert(self.entry, left));
        }
        self.positions.get(&self.entry).copied().unwrap_or_default()
    }
}

/// A number for the current history entry, which is given one on its first visit.
pub fn history_entry() -> u64 {
    let history = window().history().expect("a window has a history");
    history.state().ok().and_then(|state| state.as_f64()).map(|entry| entry as u64).unwrap_or_else(|| {
        let entry = random_id();
        let _ = history.replace_state(&(entry as f64).into(), "");
        entry
    })
}

/// Adds an entry with the same address, and returns its number.
pub fn add_history_entry() -> u64 {
    let _ = window().history().and_then(|history| history.push_state(&wasm_bindgen::JsValue::NULL, ""));
    history_entry()
}

/// Goes to a link. If that is where this screen was opened from, it goes back, so a list keeps its place.
pub fn return_to(link: &str) {
    let is_previous =
        OPENED_FROM.with_borrow(|opened| opened.get(&history_entry()).is_some_and(|from| from == link));
    if is_previous { go_back() } else { go_to(link) }
}

pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}
