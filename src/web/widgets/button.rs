use std::cell::Cell;

use yew::Callback;
use yew::prelude::*;

use super::words::use_redraw_on_language;
use crate::web::browser;
use crate::words::Message;

/// How long, in milliseconds, a button that has taken another's place is [settling](Props::settling).
pub const SETTLING: u32 = 400;

/// The longest gap within a double press, in milliseconds, on most systems.
const DOUBLE_PRESS: u64 = 500;

/// How far, in pixels, a finger strays between the halves of a double tap.
const STRAY: i32 = 24;

/// An outline in a 24×24 box.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const NEW: Self = Self("M12 5v14M5 12h14");
    pub const SWAP: Self = Self("M8 20V4L4 8m12-4v16l4-4");
    pub const AGAIN: Self = Self("M20 12a8 8 0 1 1-3-6l3 3m0-5v5h-5");
    pub const LIST: Self = Self("M4 6h16M4 12h16M4 18h16");
    pub const ONWARD: Self = Self("M4 12h16m-6-6 6 6-6 6");
    pub const HINT: Self = Self("M10 21h4m-5-4h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8");
    pub const UNDO: Self = Self("M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3");
    pub const SETTINGS: Self = Self("M4 7h16M4 17h16M9 4v6m6 4v6");
    pub const RULES: Self = Self("M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14");
    pub const REVIEW: Self = Self("M3 5v14h18M6 9l4 1 3 5 7-8");
    pub const THOUGHT: Self = Self("M8 15a4 4 0 0 1-1-8 5 5 0 0 1 9-1 4.5 4.5 0 0 1 1 9zm-2 4h.01M3 21h.01");
    pub const FLAME: Self =
        Self("M12 21a6 6 0 0 1-6-6c0-5 5-6 5-12 5 3 7 8 7 12a6 6 0 0 1-6 6m0 0c-3-2-2-5 0-7 2 2 3 5 0 7");
    pub const LINK: Self = Self("m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1");

    pub fn view(self) -> Html {
        html! { <svg class={classes!("icon", (self == Self::ONWARD).then_some("onward"))} viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub on_press: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    /// The accessible name, where the label alone would not do.
    #[prop_or_default]
    pub name: Option<Message>,
    /// The id of something that says more about it.
    #[prop_or_default]
    pub described_by: Option<AttrValue>,
    #[prop_or_default]
    pub icon: Option<Icon>,
    #[prop_or(true)]
    pub enabled: bool,
    /// It has only just appeared, where the second half of a double press would land. It ignores
    /// such an echo, and tells assistive tools and scripts to wait.
    #[prop_or_default]
    pub settling: bool,
    /// Lets every press of a quick series count.
    #[prop_or_default]
    pub repeats: bool,
    #[prop_or_default]
    pub children: Html,
}

#[derive(Clone, Copy, Default)]
struct Touch {
    time: u64,
    /// `None` for a key.
    place: Option<(i32, i32)>,
}

impl Touch {
    fn of(event: &MouseEvent) -> Self {
        Self {
            time: browser::now(),
            place: (event.detail() > 0).then(|| (event.client_x(), event.client_y())),
        }
    }

    fn echoes(self, earlier: Self) -> bool {
        let is_in_place = match (self.place, earlier.place) {
            (Some((x, y)), Some((then_x, then_y))) => (x - then_x).abs().max((y - then_y).abs()) < STRAY,
            (now, then) => now == then,
        };
        is_in_place && self.time.abs_diff(earlier.time) < DOUBLE_PRESS
    }
}

thread_local!(static LAST_TOUCH: Cell<Touch> = Cell::default());

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    use_redraw_on_language();
    let ButtonProps { enabled, settling, repeats, .. } = *props;
    let on_press = props.on_press.clone();
    let onclick = move |event: MouseEvent| {
        let touch = Touch::of(&event);
        let is_wary = !repeats && event.is_trusted() && (settling || event.detail() > 1);
        if enabled && !(is_wary && touch.echoes(LAST_TOUCH.get())) {
            LAST_TOUCH.set(touch);
            on_press.emit(());
        }
    };
    let onkeydown = move |event: KeyboardEvent| {
        if event.repeat() && event.key() == "Enter" && !repeats {
            event.prevent_default();
        }
    };
    html! {
        <button
            type="button"
            class={classes!(props.class.clone(), (enabled && settling).then_some("settling"))}
            aria-label={props.name.clone().map(AttrValue::from)}
            aria-describedby={props.described_by.clone()}
            // Not `disabled`, which would drop the keyboard's focus.
            aria-disabled={(!enabled || settling).then_some("true")}
            {onclick}
            {onkeydown}
        >
            {props.icon.map(Icon::view)}
            {props.children.clone()}
        </button>
    }
}

/// A callback for a button, which sends the same message at each press.
pub fn sending<M: Clone + 'static>(send: &Callback<M>, message: M) -> Callback<()> {
    send.reform(move |()| message.clone())
}
