//! The controls and the dialog that every place which resets, imports or undoes has in common.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::inventory::{Inventory, InventoryPurpose};
use crate::screens::memory::ManageState;
use crate::storage::transfer::{BulkChange, UndoOffer, check_size};
use crate::storage::{BotKey, Scope, Store, UndoDirection};
use crate::web::browser;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Confirmation, Icon, Menu, Select};

pub const EXPORT: Icon = Icon("M12 4v11m-5-4 5 5 5-5M5 20h14");
pub const RESET: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
const IMPORT: Icon = Icon("M12 16V5m-5 4 5-5 5 5M5 20h14");

#[derive(Clone)]
pub struct DataManager {
    store: StoreHandle,
    state: Rc<RefCell<ManageState>>,
    redraw: UseForceUpdateHandle,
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

    fn callback<T>(&self, action: impl Fn(&mut ManageState, &mut Store, T) + 'static) -> Callback<T> {
        let manager = self.clone();
        Callback::from(move |input| manager.act(|state, store| action(state, store, input)))
    }

    pub fn proposing(&self, change: BulkChange) -> Callback<()> {
        self.callback(move |state, store, ()| state.propose(store, change.clone()))
    }

    pub fn carrying_out(&self, change: BulkChange) -> Callback<()> {
        let is_denied = self.store.is_denied();
        self.callback(move |state, store, ()| state.carry_out(store, change.clone(), is_denied))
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
        html! { <label class="button file">{IMPORT.view()}{"Import"}<input type="file" {onchange} /></label> }
    }

    /// Shows what is proposed, and does it if the person confirms.
    pub fn dialog(&self) -> Html {
        let state = self.state();
        let Some((change, preview)) = &state.proposal else { return Html::default() };
        let (exporter, is_denied) = (self.store.clone(), self.store.is_denied());
        let on_confirm = self.callback(move |state, store, ()| state.confirm(store, is_denied));
        let on_close = self.callback(|state, _, ()| state.proposal = None);
        let on_scope = self.callback(|state, store, scope| state.propose(store, BulkChange::Reset(scope)));
        let undo = match preview.undo {
            UndoOffer::Lasting if !is_denied => Some("You can undo it, even after you close this tab."),
            UndoOffer::Lasting | UndoOffer::UntilTabCloses => {
                Some("You can undo it, until you close this tab.")
            }
            UndoOffer::Never => None,
        };
        html! {
            <Confirmation title={preview.question.clone()} {on_confirm} {on_close}>
                if let (BulkChange::Reset(scope), None) = (change, state.bot) {
                    <div class="fields"><Select label="What to forget" menu={Menu::new(Scope::on_offer(), scope, on_scope)} /></div>
                }
                <p>{preview.consequence.clone()}</p>
                if let Some(counts) = &preview.counts { <p class="strong">{counts.clone()}</p> }
                <p class={if undo.is_some() { "note" } else { "error" }}>
                    {undo.unwrap_or("This cannot be undone: the browser has no room for a spare copy.")}
                </p>
                if preview.undo != UndoOffer::Lasting {
                    <Button icon={EXPORT} on_press={move |()| _ = exporter.export()}>{"Export first"}</Button>
                }
                if !preview.bots.is_empty() {
                    <Inventory bots={preview.bots.clone()} purpose={InventoryPurpose::Previewing} />
                }
            </Confirmation>
        }
    }
}
