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

fn element_under(event: &PointerEvent) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn take_under(event: &PointerEvent) -> Option<u8> {
    element_under(event)?.closest("[data-take]").ok()??.get_attribute("data-take")?.parse().ok()
}

#[component]
pub fn Pile(PileProps { on_take, children }: &PileProps) -> Html {
    let (lifted, is_pressed) = (use_state_eq(|| None::<u8>), use_mut_ref(|| false));
    let onpointerdown = {
        let is_pressed = is_pressed.clone();
        move |event: PointerEvent| {
            is_pressed.replace(event.button() == 0);
            // A finger would otherwise stay with the match that it first touched.
            let _ = element_under(&event).map(|pressed| pressed.release_pointer_capture(event.pointer_id()));
        }
    };
    let onpointerover = {
        let lifted = lifted.setter();
        move |event: PointerEvent| lifted.set(take_under(&event))
    };
    let onpointerup = {
        let (lifted, is_pressed, on_take) = (lifted.setter(), is_pressed.clone(), on_take.clone());
        move |event: PointerEvent| {
            lifted.set(None);
            if let (true, Some(count)) = (is_pressed.replace(false), take_under(&event)) {
                on_take.emit(count);
            }
        }
    };
    let onpointerleave = {
        let lifted = lifted.setter();
        move |_| {
            is_pressed.replace(false);
            lifted.set(None);
        }
    };
    let style = lifted.map(|count| format!("--lifted:{count}"));
    html! {
        <div class="pile" {style} {onpointerdown} {onpointerover} {onpointerup} {onpointerleave}>{children.clone()}</div>
    }
}
