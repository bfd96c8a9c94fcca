//! The page's languages, which `page/words.js` unpacks.

use wasm_bindgen::prelude::*;

use super::page::find;
use crate::words::Locale;

#[wasm_bindgen(js_namespace = pageWords)]
extern "C" {
    #[wasm_bindgen(js_name = tags)]
    pub fn languages() -> Vec<String>;
    /// Its own name for itself.
    #[wasm_bindgen(js_name = name)]
    pub fn language_name(tag: &str) -> String;
    /// Whether the page has this language, or one that is near it.
    #[wasm_bindgen(js_name = has)]
    pub fn has_language(tag: &str) -> bool;
    /// Changes the language in a moment, and remembers it.
    #[wasm_bindgen(js_name = choose)]
    pub fn choose_language(tag: &str);
    /// A message's Fluent, or a lesson, in the language in use.
    #[wasm_bindgen(js_name = text)]
    pub fn packed_text(id: &str) -> Option<String>;

    fn number(plain: &str) -> String;
    fn series(items: Vec<String>, is_choice: bool) -> String;
    fn date(day: i32, is_weekday: bool) -> String;
    #[wasm_bindgen(js_name = dateAndTime)]
    fn moment(milliseconds: f64) -> String;
}

/// The tag of the language in use, such as `en`.
pub fn language() -> String {
    find("html").map(|root| root.lang()).unwrap_or_default()
}

pub fn is_right_to_left() -> bool {
    find("html").is_some_and(|root| root.dir() == "rtl")
}

pub fn date_and_time(milliseconds: u64) -> String {
    moment(milliseconds as f64)
}

/// The language in use.
pub struct PageLocale;

impl Locale for PageLocale {
    fn source(&self, id: &str) -> Option<String> {
        packed_text(id).map(|text| format!("{id}={text}"))
    }

    fn number(plain: &str) -> String {
        // Most numbers are the same everywhere, and `Intl` is slow to start.
        if plain.len() <= 3 && plain.bytes().all(|byte| byte.is_ascii_digit()) {
            plain.to_owned()
        } else {
            number(plain)
        }
    }

    fn series(items: Vec<String>, is_choice: bool) -> String {
        series(items, is_choice)
    }

    fn date(day: i32, is_weekday: bool) -> String {
        date(day, is_weekday)
    }
}
