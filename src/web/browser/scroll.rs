//! Brings Back and Forward to where the page was scrolled.

use std::collections::HashMap;

use web_sys::ScrollRestoration;

use super::page::window;
use crate::util::random_id;

/// The browser would restore the position before the screen is drawn, when the page is still too short.
pub struct ScrollMemory {
    /// The history entry on show.
    entry: u64,
    positions: HashMap<u64, f64>,
}

impl ScrollMemory {
    pub fn start() -> Self {
        let _ =
            window().history().and_then(|history| history.set_scroll_restoration(ScrollRestoration::Manual));
        Self { entry: history_entry(), positions: HashMap::new() }
    }

    /// Notes where the last screen was left, and gives the position for the one that the address now names.
    pub fn navigate(&mut self) -> f64 {
        self.positions.insert(self.entry, window().scroll_y().unwrap_or_default());
        self.entry = history_entry();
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

pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}
