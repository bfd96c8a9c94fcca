//! The form for any game's settings, drawn from the fields that the game supplies.

use yew::prelude::*;

use super::button::{Button, sending};
use super::fields::{Menu, Select, TextField};
use crate::catalogue::{AnyGame, RulesForm};
use crate::teaching::{Field, FieldInput};
use crate::words::Message;

/// A preset only fills its field. Nothing takes effect until `on_enter`, or the caller's own button.
pub fn rules_fields(draft: &RulesForm, on_edit: &Callback<RulesForm>, on_enter: &Callback<()>) -> Html {
    let control = |field: &Field| {
        let (key, label, draft) = (field.key, field.label.clone(), draft.clone());
        let (on_edit, value) =
            (on_edit.reform(move |value: String| draft.with(key, &value)), field.value.clone());
        match &field.input {
            FieldInput::Number => html! { <TextField {label} {value} {on_edit} {on_enter} numeric=true /> },
            FieldInput::Menu(options) => {
                html! { <Select {label} menu={Menu::new(options.clone(), &value, on_edit)} /> }
            }
            FieldInput::Text { presets } => html! {
                <>
                    <TextField {label} {value} on_edit={&on_edit} {on_enter} />
                    <div class="row presets">
                        for (name, preset) in presets {
                            <Button class="quiet" on_press={sending(&on_edit, preset.clone())}>{name}</Button>
                        }
                    </div>
                </>
            },
        }
    };
    draft.fields.iter().map(control).collect()
}

#[derive(PartialEq, Properties)]
pub struct RulesEditorProps {
    /// Where the form starts from. Give the form a `key` to start it again.
    pub rules: AnyGame,
    pub submit: Message,
    /// Returns a reason if these rules will not do for the screen in question.
    pub on_submit: Callback<AnyGame, Result<(), Message>>,
    /// More fields, after the game's own.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn RulesEditor(RulesEditorProps { rules, submit, on_submit, children }: &RulesEditorProps) -> Html {
    let form = use_state(|| (RulesForm::of(*rules), None::<Message>));
    let (draft, error) = &*form;
    let setter = form.setter();
    let on_edit = Callback::from(move |draft| setter.set((draft, None)));
    let (setter, typed, on_submit) = (form.setter(), draft.clone(), on_submit.clone());
    let on_enter = Callback::from(move |()| {
        setter.set((typed.clone(), typed.read().and_then(|rules| on_submit.emit(rules)).err()));
    });
    html! {
        <div class="rules">
            <div class="fields">{rules_fields(draft, &on_edit, &on_enter)}{children.clone()}</div>
            if let Some(error) = error { <p class="error" role="alert">{error}</p> }
            <Button class="primary" on_press={on_enter}>{submit}</Button>
        </div>
    }
}
