//! Reset, Export, Import and Undo for one bot, to stand in a row of buttons beside its panel.

use yew::prelude::*;

use super::inventory::download_bot;
use super::manager::{EXPORT, RESET, use_manager};
use crate::opponents::LearningPreset;
use crate::storage::transfer::{BulkChange, Import};
use crate::storage::{BotData, BotKey, Scope, UndoDirection};
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Icon};

const PAST: Icon = Icon("M4 12a8 8 0 1 0 3-6.2L4 9m0-5v5h5m3-1v4l3 2");

#[derive(PartialEq, Properties)]
pub struct BotDataToolsProps {
    pub store: StoreHandle,
    pub bot: BotKey,
    pub preset: Option<LearningPreset>,
}

#[component]
pub fn BotDataTools(BotDataToolsProps { store, bot, preset }: &BotDataToolsProps) -> Html {
    let manager = use_manager(store, Some(*bot));
    let (action, notice) =
        (store.read().reversible_for(UndoDirection::Undo, *bot), manager.state().notice.clone());
    // A success shows in the panel itself, so it is only spoken.
    let class = if notice.as_ref().is_some_and(|notice| notice.is_error) {
        "error bot-tools-error"
    } else {
        "unseen"
    };
    let load = |LearningPreset { label, description, learning, trained }| {
        let import = Import::Bot(*bot, BotData { learning, trained, ..BotData::default() });
        let on_press = manager.carrying_out(BulkChange::Import(import));
        html! { <Button icon={PAST} name={format!("{label}: load {description}")} {on_press}>{label.clone()}</Button> }
    };
    html! {
        <div class="bot-tools">
            if let Some(preset) = preset { {load(preset.clone())} }
            <Button icon={RESET} on_press={manager.proposing(BulkChange::Reset(Scope::Key(*bot)))}>{"Reset"}</Button>
            <Button icon={EXPORT} on_press={download_bot(store, *bot)}>{"Export"}</Button>
            {manager.import_button()}
            if let Some(action) = action {
                <Button icon={Icon::UNDO} name={format!("Undo {}", action.name())} on_press={manager.reversing(UndoDirection::Undo)}>{"Undo"}</Button>
            }
            <p {class} aria-live="polite">{notice.map(|notice| notice.text).unwrap_or_default()}</p>
            {manager.dialog()}
        </div>
    }
}
