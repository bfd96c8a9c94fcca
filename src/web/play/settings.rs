//! The form for the next game, or only for the players' names.

use yew::prelude::*;

use crate::game::Side;
use crate::screens::play::{PlaySettings, SettingsEdit};
use crate::session::{Opponent, Setup};
use crate::teaching::Playable;
use crate::web::widgets::{Button, Menu, Select, TextField, rules_fields};
use crate::words::{Message, message};

#[derive(Clone, Copy, PartialEq)]
pub enum SettingsPurpose {
    NextGame,
    Names,
}

#[derive(PartialEq, Properties)]
pub struct SettingsFormProps {
    pub setup: Setup,
    pub purpose: SettingsPurpose,
    pub on_submit: Callback<Setup>,
}

#[component]
pub fn SettingsForm(SettingsFormProps { setup, purpose, on_submit }: &SettingsFormProps) -> Html {
    let form = use_state(|| (PlaySettings::new(setup.clone()), None::<Message>));
    let (settings, error) = &*form;
    let (setter, typed) = (form.setter(), settings.clone());
    let edit = Callback::from(move |edit| setter.set((typed.clone().edited(edit), None)));
    let (setter, typed, on_submit) = (form.setter(), settings.clone(), on_submit.clone());
    let submit = Callback::from(move |()| match typed.read() {
        Ok(setup) => on_submit.emit(setup),
        Err(error) => setter.set((typed.clone(), Some(error))),
    });
    let (setup, names) = (&settings.setup, settings.setup.names());
    let (starts, sides) = (setup.rules.starts_on_offer(), Side::BOTH.map(|side| (side, names.name(side))));
    html! {
        <div class="rules">
            <div class="fields">
                if let Opponent::Friend(typed) = &setup.opponent {
                    for (side, label) in Side::BOTH.into_iter().zip([message!("play-name-1"), message!("play-name-2")]) {
                        <TextField {label} value={typed[side].clone()} on_edit={edit.reform(move |name| SettingsEdit::Name(side, name))} on_enter={&submit} />
                    }
                }
                if *purpose == SettingsPurpose::NextGame {
                    {rules_fields(&settings.rules, &edit.reform(SettingsEdit::Rules), &submit)}
                    if let Some((label, starts)) = starts { <Select {label} menu={Menu::new(starts, &setup.start, edit.reform(SettingsEdit::Start))} /> }
                    if let Some(label) = settings.first_mover() { <Select {label} menu={Menu::new(sides, &setup.first, edit.reform(SettingsEdit::First))} /> }
                }
            </div>
            if let Some(error) = error { <p class="error" role="alert">{error}</p> }
            <Button class="primary" on_press={submit}>{if *purpose == SettingsPurpose::Names { message!("play-use-names") } else { message!("play-begin") }}</Button>
        </div>
    }
}
