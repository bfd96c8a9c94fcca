use std::cell::Cell;

use yew::prelude::*;

use crate::web::browser;

/// The longest gap within a double click, in milliseconds, on most systems.
const DOUBLE_CLICK: u64 = 500;

/// An outline in a 24×24 box.
#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const NEW: Self = Self("M12 5v14M5 12h14");
    pub const SWAP: Self = Self("M8 20V4L4 8m12-4v16l4-4");
    pub const HINT: Self = Self("M10 21h4m-5-4h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8");
    pub const UNDO: Self = Self("M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3");
    pub const SETTINGS: Self = Self("M4 7h16M4 17h16M9 4v6m6 4v6");
    pub const LINK: Self = Self("m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1");
}

pub struct Button {
    content: Vec<Html>,
    on_press: Callback<()>,
    class: &'static str,
    name: Option<String>,
    enabled: bool,
    repeats: bool,
}

impl Button {
    pub fn new(label: impl Into<Html>, on_press: Callback<()>) -> Self {
        Self { content: vec![label.into()], on_press, class: "", name: None, enabled: true, repeats: false }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// The accessible name, where the label alone would not do.
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Lets every click of a quick series count.
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.content
            .insert(0, html! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon.0} /></svg> });
        self
    }

    pub fn view(self) -> Html {
        let Self { content, on_press, class, name, enabled, repeats } = self;
        let onclick = move |event: MouseEvent| {
            // The second half of a double click may land on whatever took the first button's place.
            thread_local!(static LAST_PRESS: Cell<u64> = const { Cell::new(0) });
            let is_echo = event.detail() > 1 && browser::now().abs_diff(LAST_PRESS.get()) < DOUBLE_CLICK;
            if enabled && (repeats || !is_echo) {
                LAST_PRESS.set(browser::now());
                on_press.emit(());
            }
        };
        let onkeydown = move |event: KeyboardEvent| {
            if event.repeat() && event.key() == "Enter" && !repeats {
                event.prevent_default();
            }
        };
        // `aria-disabled`, because a truly disabled button drops the keyboard's focus.
        html! {
            <button type="button" {class} aria-label={name} aria-disabled={(!enabled).then_some("true")} {onclick} {onkeydown}>
                {for content}
            </button>
        }
    }
}
