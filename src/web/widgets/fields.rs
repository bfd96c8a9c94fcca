//! Labelled form controls.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

pub fn select<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: &[(T, &'static str)],
    chosen: T,
    on_pick: Callback<T>,
) -> Html {
    let values: Vec<T> = options.iter().map(|(value, _)| *value).collect();
    let chosen = values.iter().position(|&value| value == chosen);
    let on_pick = Callback::from(move |index: usize| on_pick.emit(values[index]));
    select_by_index(label, options.iter().map(|(_, text)| *text).collect(), chosen, on_pick)
}

fn select_by_index(
    label: &'static str,
    texts: Vec<&'static str>,
    chosen: Option<usize>,
    on_pick: Callback<usize>,
) -> Html {
    let onchange = move |event: Event| {
        on_pick.emit(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize)
    };
    let option = |(index, text): (usize, &'static str)| {
        // Browsers ignore `selected` on an option that has been touched, so a change makes a new one.
        let selected = Some(index) == chosen;
        html! { <option key={2 * index + usize::from(selected)} {selected}>{text}</option> }
    };
    html! {
        <label class="field">{label}<select aria-label={label} {onchange}>{for texts.into_iter().enumerate().map(option)}</select></label>
    }
}

pub fn text_field(label: &'static str, value: &str, numeric: bool, on_edit: Callback<String>) -> Html {
    let oninput =
        move |event: InputEvent| on_edit.emit(event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class={classes!("field", (!numeric).then_some("wide"))}>
            {label}
            <input type="text" inputmode={numeric.then_some("numeric")} autocomplete="off" value={value.to_owned()} {oninput} />
        </label>
    }
}

pub fn checkbox(label: &'static str, checked: bool, on_toggle: Callback<bool>) -> Html {
    let onchange =
        move |event: Event| on_toggle.emit(event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{label}</label> }
}
