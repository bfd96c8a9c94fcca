//! Brings Back, Forward and a reload to where the page was scrolled.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::ScrollRestoration;

use super::page::{address, document, go_to, window};
use crate::storage::PREFIX;
use crate::util::random_id;

thread_local! {
    /// For each history entry that a link opened, the link that was on show before it.
    static OPENED_FROM: RefCell<HashMap<u64, String>> = RefCell::default();
}

/// In sessionStorage, so that a reload, or a phone that drops the tab, loses no place.
fn places_key() -> String {
    format!("{PREFIX}scroll")
}

/// The browser would restore the position before the screen is drawn, when the page is still too short.
pub struct ScrollMemory {
    places: Rc<RefCell<ScrollPlaces>>,
    link: String,
    _on_hide: EventListener,
}

struct ScrollPlaces {
    /// What the place on show is remembered by.
    current: String,
    positions: HashMap<String, f64>,
}

impl ScrollPlaces {
    fn note(&mut self) {
        self.positions.insert(self.current.clone(), window().scroll_y().unwrap_or_default());
    }
}

impl ScrollMemory {
    pub fn start() -> Self {
        let _ =
            window().history().and_then(|history| history.set_scroll_restoration(ScrollRestoration::Manual));
        let session = window().session_storage().ok().flatten();
        let kept = session
            .as_ref()
            .and_then(|session| serde_json::from_str(&session.get_item(&places_key()).ok()??).ok());
        let places = Rc::new(RefCell::new(ScrollPlaces {
            current: String::new(),
            positions: kept.unwrap_or_default(),
        }));
        let hidden = places.clone();
        let _on_hide = EventListener::new(&document(), "visibilitychange", move |_| {
            let mut places = hidden.borrow_mut();
            places.note();
            places.positions.retain(|_, position| *position > 0.0);
            if let (Some(session), Ok(text)) = (&session, serde_json::to_string(&places.positions)) {
                let _ = session.set_item(&places_key(), &text);
            }
        });
        Self { places, link: address().link, _on_hide }
    }

    /// Notes where the last screen was left, and gives the position for the one that the address now names.
    /// A place belongs to its history entry, except that a text is found where it was left, however it is reached.
    pub fn arrive(&mut self, is_a_text: bool) -> f64 {
        let is_new =
            window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_null());
        let (entry, left) = (history_entry(), std::mem::replace(&mut self.link, address().link));
        let mut places = self.places.borrow_mut();
        if !places.current.is_empty() {
            places.note();
            if is_new {
                OPENED_FROM.with_borrow_mut(|opened| opened.insert(entry, left));
            }
        }
        places.current = if is_a_text { self.link.clone() } else { entry.to_string() };
        places.positions.get(&places.current).copied().unwrap_or_default()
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
