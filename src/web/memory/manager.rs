//! The controls and the dialog that every place which resets, imports or undoes has in common.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::inventory::{Inventory, download_bot};
use crate::opponents::LearningPreset;
use crate::screens::memory::{
    ManageState, additions, cause_name, contents_lines, obstacle, reset_menu, undo_words, wording,
};
use crate::storage::transfer::{BotData, Import, check_size};
use crate::storage::{BotKey, Brain, Change, DataAction, Scope, Store, UndoDirection};
use crate::web::browser;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Checkbox, Confirmation, Icon, Menu, Select};
use crate::words::message;

pub const EXPORT: Icon = Icon("M12 4v11m-5-4 5 5 5-5M5 20h14");
pub const RESET: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
const IMPORT: Icon = Icon("M12 16V5m-5 4 5-5 5 5M5 20h14");
const PAST: Icon = Icon("M4 12a8 8 0 1 0 3-6.2L4 9m0-5v5h5m3-1v4l3 2");

#[derive(Clone)]
pub struct DataManager {
    pub store: StoreHandle,
    state: Rc<RefCell<ManageState>>,
    redraw: UseForceUpdateHandle,
}

/// Each action changes the store's revision too.
impl PartialEq for DataManager {
    fn eq(&self, other: &Self) -> bool {
        self.store == other.store
    }
}

#[derive(PartialEq, Properties)]
pub struct ManagerProps {
    pub manager: DataManager,
}

/// With a bot, imports and Undo are confined to it.
#[hook]
pub fn use_manager(store: &StoreHandle, bot: Option<BotKey>) -> DataManager {
    let state = use_memo(bot, |&bot| RefCell::new(ManageState { bot, ..ManageState::default() }));
    DataManager { store: store.clone(), state, redraw: use_force_update() }
}

impl DataManager {
    pub fn state(&self) -> Ref<'_, ManageState> {
        self.state.borrow()
    }

    pub fn act(&self, action: impl FnOnce(&mut ManageState, &mut Store)) {
        self.store.change(|store| action(&mut self.state.borrow_mut(), store));
        self.redraw.force_update();
    }

    pub fn callback<T>(&self, action: impl Fn(&mut ManageState, &mut Store, T) + 'static) -> Callback<T> {
        let manager = self.clone();
        Callback::from(move |input| manager.act(|state, store| action(state, store, input)))
    }

    pub fn proposing(&self, change: Change) -> Callback<()> {
        self.callback(move |state, store, ()| state.propose(store, change.clone()))
    }

    pub fn reversing(&self, direction: UndoDirection) -> Callback<()> {
        self.callback(move |state, store, ()| state.reverse(store, direction))
    }

    pub fn read_file(&self, file: File) {
        if let Err(cause) = check_size(file.size() as usize) {
            return self.act(|state, _| state.refuse(cause));
        }
        let manager = self.clone();
        wasm_bindgen_futures::spawn_local(async move {
            match browser::read_text_file(file).await {
                Ok(text) => manager.act(|state, store| state.read(store, &text)),
                Err(cause) => manager.act(|state, _| state.refuse(cause)),
            }
        });
    }

    pub fn import_button(&self) -> Html {
        let manager = self.clone();
        let onchange = move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let file = input.files().and_then(|files| files.get(0));
            // Otherwise choosing the same file again would fire no event.
            input.set_value("");
            file.into_iter().for_each(|file| manager.read_file(file));
        };
        html! { <label class="button file">{IMPORT.view()}{message!("memory-import")}<input type="file" {onchange} /></label> }
    }

    /// Shows what is proposed, and does it if the person confirms.
    pub fn dialog(&self) -> Html {
        let state = self.state();
        let Some((change, preview)) = &state.proposal else { return Html::default() };
        let (exporter, is_denied, is_for_good) =
            (self.store.clone(), self.store.is_denied(), change.is_for_good());
        let on_confirm = self.callback(move |state, store, ()| state.confirm(store, is_denied));
        let on_close = self.callback(|state, _, ()| state.proposal = None);
        let ((question, consequence), going) = (wording(change, preview), contents_lines(&preview.goes));
        let incoming = match change {
            Change::Import(Import::Everything { export, .. }) => export.bots.clone(),
            Change::Import(Import::Tally(key, brain) | Import::Bot(key, brain)) => {
                vec![(*key, BotData { brain: brain.clone(), ..BotData::default() })]
            }
            _ => Vec::new(),
        };
        html! {
            <Confirmation title={question} {on_confirm} {on_close}>
                if let Change::Reset(scope) | Change::Erase(scope) = *change {
                    {self.reset_choices(scope, is_for_good, state.bot.is_none())}
                }
                <p>{consequence}</p>
                if let Some(additions) = additions(preview) { <p class="strong">{additions}</p> }
                if let Some(obstacle) = obstacle(preview) { <p class="error">{obstacle}</p> }
                if preview.changes_nothing { <p class="strong">{message!("memory-nothing-would-change")}</p> }
                if !going.is_empty() {
                    <div class="going">
                        <p class="strong">{if is_for_good { message!("memory-goes-for-good") } else { message!("memory-goes-to-removed") }}</p>
                        <ul>for line in going { <li>{line}</li> }</ul>
                    </div>
                }
                if is_for_good { <p class="error">{message!("memory-cannot-be-undone")}</p> }
                if is_for_good && !matches!(change, Change::Destroy(_)) {
                    <Button icon={EXPORT} on_press={move |()| _ = exporter.export()}>{message!("memory-export-first")}</Button>
                }
                if !incoming.is_empty() { <Inventory bots={incoming} store={None::<StoreHandle>} /> }
            </Confirmation>
        }
    }

    fn reset_choices(&self, scope: Scope, is_for_good: bool, has_menu: bool) -> Html {
        let choose = self.callback(|state, store, (scope, is_for_good)| {
            state.propose(store, if is_for_good { Change::Erase(scope) } else { Change::Reset(scope) })
        });
        let menu = Menu::new(reset_menu(), &scope, choose.reform(move |scope| (scope, is_for_good)));
        html! {
            <>
                if has_menu { <div class="fields"><Select label={message!("memory-what-to-forget")} {menu} /></div> }
                <Checkbox label={message!("memory-delete-for-good")} checked={is_for_good} on_toggle={choose.reform(move |is_for_good| (scope, is_for_good))} />
            </>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct BotDataToolsProps {
    pub store: StoreHandle,
    pub bot: BotKey,
    pub preset: Option<LearningPreset>,
}

/// Reset, Export, Import and Undo for one bot, to stand in a row of buttons beside its panel.
#[component]
pub fn BotDataTools(BotDataToolsProps { store, bot, preset }: &BotDataToolsProps) -> Html {
    let manager = use_manager(store, Some(*bot));
    let (action, notice) =
        (store.read().reversible(UndoDirection::Undo, Some(*bot)), manager.state().notice.clone());
    // A success shows in the panel itself, so it is only spoken.
    let class =
        if notice.as_ref().is_some_and(|notice| notice.is_error) { "error bot-tools-line" } else { "unseen" };
    let load = |LearningPreset { label, description, learning, trained }| {
        let change = Change::Import(Import::Bot(*bot, Brain { learning, trained, frozen: false }));
        let is_denied = store.is_denied();
        let on_press = manager.callback(move |state, store, ()| state.carry_out(store, &change, is_denied));
        html! { <Button icon={PAST} name={message!("memory-load-preset", label, description)} {on_press}>{label.clone()}</Button> }
    };
    let undo = |action: DataAction| {
        let (label, line) = undo_words(action.cause(), &store.read().contents(&action));
        let name = message!("memory-undo-action", action = cause_name(action.cause()));
        html! {
            <>
                <Button icon={Icon::UNDO} {name} on_press={manager.reversing(UndoDirection::Undo)}>{label}</Button>
                if let Some(line) = line { <p class="note bot-tools-line">{line}</p> }
            </>
        }
    };
    html! {
        <div class="bot-tools">
            if let Some(preset) = preset { {load(preset.clone())} }
            <Button icon={RESET} on_press={manager.proposing(Change::Reset(Scope::Key(*bot)))}>{message!("memory-reset")}</Button>
            <Button icon={EXPORT} on_press={download_bot(store, *bot)}>{message!("memory-export")}</Button>
            {manager.import_button()}
            if let Some(action) = action { {undo(action)} }
            <p {class} aria-live="polite">{notice.map(|notice| notice.text).unwrap_or_default()}</p>
            {manager.dialog()}
        </div>
    }
}
