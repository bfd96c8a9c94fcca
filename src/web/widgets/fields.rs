//! Labelled form controls. Each shows the state that it is given, whatever was last done to it.
//!
//! There is no `<form>` anywhere, because a sandboxed frame refuses to submit one.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::words::use_redraw_on_language;
use crate::words::Message;

/// A choice among values of any type, reduced to labels and an index.
#[derive(Clone, PartialEq)]
pub struct Menu {
    labels: Vec<Message>,
    chosen: Option<usize>,
    on_pick: Callback<usize>,
}

impl Menu {
    pub fn new<T: Clone + PartialEq + 'static>(
        options: impl IntoIterator<Item = (T, Message)>,
        chosen: &T,
        on_pick: Callback<T>,
    ) -> Self {
        let (values, labels): (Vec<T>, _) = options.into_iter().unzip();
        let chosen = values.iter().position(|value| value == chosen);
        Self { labels, chosen, on_pick: on_pick.reform(move |index: usize| values[index].clone()) }
    }
}

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub label: Message,
    pub menu: Menu,
}

#[component]
pub fn Select(SelectProps { label, menu }: &SelectProps) -> Html {
    use_redraw_on_language();
    let (element, redraw) = (use_node_ref(), use_force_update());
    // Browsers ignore `selected` on options once a menu has been touched, or reused for another field.
    let (shown, chosen) = (element.clone(), menu.chosen);
    use_effect(move || {
        if let Some(select) = shown.cast::<HtmlSelectElement>() {
            select.set_selected_index(chosen.map_or(-1, |index| index as i32));
        }
    });
    let on_pick = menu.on_pick.clone();
    let onchange = move |event: Event| {
        on_pick.emit(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
        redraw.force_update();
    };
    html! {
        <label class="field">
            {label}
            <select ref={element} aria-label={label} {onchange}>
                for text in &menu.labels { <option>{text}</option> }
            </select>
        </label>
    }
}

/// Whether a key is Enter, and not the Enter that accepts what an input method has composed.
pub fn is_submit(event: &KeyboardEvent) -> bool {
    // Safari ends the composition first, so only this key code tells.
    const COMPOSING: u32 = 229;
    event.key() == "Enter" && !event.is_composing() && event.key_code() != COMPOSING
}

#[derive(PartialEq, Properties)]
pub struct TextProps {
    pub label: Message,
    pub value: AttrValue,
    pub on_edit: Callback<String>,
    #[prop_or_default]
    pub on_enter: Callback<()>,
    #[prop_or_default]
    pub numeric: bool,
}

#[component]
pub fn TextField(TextProps { label, value, on_edit, on_enter, numeric }: &TextProps) -> Html {
    use_redraw_on_language();
    let oninput =
        on_edit.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let on_enter = on_enter.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if is_submit(&event) {
            event.prevent_default();
            on_enter.emit(());
        }
    };
    html! {
        <label class={classes!("field", (!numeric).then_some("wide"))}>
            {label}
            <input type="text" inputmode={numeric.then_some("numeric")} autocomplete="off" {value} {oninput} {onkeydown} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub label: Message,
    pub checked: bool,
    pub on_toggle: Callback<bool>,
}

#[component]
pub fn Checkbox(CheckboxProps { label, checked, on_toggle }: &CheckboxProps) -> Html {
    use_redraw_on_language();
    let onchange =
        on_toggle.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" checked={*checked} {onchange} />{label}</label> }
}
