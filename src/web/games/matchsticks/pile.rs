//! Taking matches by touch: a press lifts those that would go, a slide changes how many, and letting go takes them.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PileProps {
    /// Given the `data-take` of the match under the pointer.
    pub on_take: Callback<u8>,
    pub children: Html,
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn take_under(event: &PointerEvent) -> Option<u8> {
    target(event)?.closest("[data-take]").ok()??.get_attribute("data-take")?.parse().ok()
}

/// Marks the matches in the document, so that nothing is drawn again and only they are restyled.
fn lift(event: &Event, count: Option<u8>) {
    let Some(felt) = target(event).and_then(|target| target.closest(".felt").ok()?) else { return };
    let find = |selector: &str| felt.query_selector(selector).ok()?;
    while let Some(slot) = find("[data-lifted]") {
        _ = slot.remove_attribute("data-lifted");
    }
    for slot in (1..=count.unwrap_or(0)).filter_map(|take| find(&format!("[data-take='{take}']"))) {
        _ = slot.set_attribute("data-lifted", "");
    }
}

/// Makes a button lift so many matches while a pointer or the keyboard is on it.
pub fn lifting(count: Option<u8>, button: Html) -> Html {
    let onfocusin = move |event: FocusEvent| {
        let is_keyboard = target(&event).is_some_and(|button| button.matches(":focus-visible") == Ok(true));
        lift(&event, count.filter(|_| is_keyboard));
    };
    html! {
        <span
            class="lifting"
            {onfocusin}
            onpointerover={move |event: PointerEvent| lift(&event, count)}
            onpointerout={|event: PointerEvent| lift(&event, None)}
            onfocusout={|event: FocusEvent| lift(&event, None)}
            onclick={|event: MouseEvent| lift(&event, None)}
        >
            {button}
        </span>
    }
}

#[component]
pub fn Pile(PileProps { on_take, children }: &PileProps) -> Html {
    let is_pressed = use_mut_ref(|| false);
    let onpointerdown = {
        let is_pressed = is_pressed.clone();
        move |event: PointerEvent| {
            is_pressed.replace(event.button() == 0);
            // A finger would otherwise stay with the match that it first touched.
            _ = target(&event).map(|pressed| pressed.release_pointer_capture(event.pointer_id()));
        }
    };
    let onpointerover = |event: PointerEvent| lift(&event, take_under(&event));
    let onpointerup = {
        let (is_pressed, on_take) = (is_pressed.clone(), on_take.clone());
        move |event: PointerEvent| {
            lift(&event, None);
            if let (true, Some(count)) = (is_pressed.replace(false), take_under(&event)) {
                on_take.emit(count);
            }
        }
    };
    let onpointerleave = move |event: PointerEvent| {
        is_pressed.replace(false);
        lift(&event, None);
    };
    html! {
        <div class="pile" {onpointerdown} {onpointerover} {onpointerup} {onpointerleave}>{children.clone()}</div>
    }
}
