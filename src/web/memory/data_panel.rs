//! Export, import, reset and the way back from them. Everything else about saved data is folded away.

use gloo_timers::callback::Timeout;
use web_sys::{DataTransfer, Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::inventory::{Inventory, InventoryPurpose, table_link};
use super::manager::{DataManager, EXPORT, RESET, use_manager};
use super::props::StoreProps;
use crate::opponents::Bar;
use crate::storage::transfer::BulkChange;
use crate::storage::{QUOTA, Scope, UndoDirection, Usage};
use crate::util::{grouped, percent};
use crate::web::browser;
use crate::web::drops::catch_drops;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Icon, Panel, bars};

const CREDITS: &str = "Femto is from NRICH. Fembot is after rbryan/fembot. The Learner is after Mikhail Golitsine’s \
                       player of 1998, and in Checkers after Arthur Samuel’s of 1959.";

const REDO: Icon = Icon("m15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 11h3");

#[component]
pub fn DataPanel(StoreProps { store }: &StoreProps) -> Html {
    let (manager, pasted) = (use_manager(store, None), use_state(String::new));
    use_memo((), |()| catch_drops(|_| true, &importing_drops(manager.clone())));
    let notice = manager.state().notice.clone();
    use_effect_with(notice.clone(), |notice| {
        // The notice may be off the screen. This waits for a closing dialog to hand back the focus.
        let timer = notice.is_some().then(|| Timeout::new(0, || _ = browser::focus(".status")));
        move || drop(timer)
    });
    let export = {
        let (store, manager) = (store.clone(), manager.clone());
        move |()| {
            let name = store.export();
            manager.act(|state, _| state.tell(format!("Look for {name} in your downloads."), false));
        }
    };
    let exported = store.read().last_export().map_or_else(|| "never".to_owned(), browser::date_and_time);
    let imported = notice.as_ref().and_then(|notice| notice.imported);
    let (class, text) = match &notice {
        None => ("note", format!("It stays in this browser, which may erase it. Last exported: {exported}.")),
        Some(notice) => (if notice.is_error { "error" } else { "strong" }, notice.text.clone()),
    };
    html! {
        <Panel class="saved-data" title="Your data">
            <div class="data-tools">
                <Button icon={EXPORT} on_press={export}>{"Export"}</Button>
                {manager.import_button()}
                <Button icon={RESET} on_press={manager.proposing(BulkChange::Reset(Scope::All))}>{"Reset"}</Button>
            </div>
            <div class="data-notice">
                <p class="status" role="status" tabindex="-1"><span {class}>{text}</span></p>
                if let Some(bot) = imported { {table_link(bot, "primary")} }
            </div>
            {reversal(store, &manager, UndoDirection::Undo)}
            if store.read().reversible(UndoDirection::Redo).is_some() { {reversal(store, &manager, UndoDirection::Redo)} }
            <div class="folds">
                <Fold title="What the bots have learned" open={imported.is_some()}>
                    <Inventory bots={store.read().memories().clone()} purpose={InventoryPurpose::Using(store.clone())} />
                </Fold>
                <Fold title="Paste a tally or an export">{pasting(&manager, &pasted)}</Fold>
                if !store.is_denied() { <Fold title="Storage"><StorageMeter store={store.clone()} /></Fold> }
                <Fold title="Credits"><p class="note">{CREDITS}</p></Fold>
            </div>
            if browser::is_hosted() { {page_download()} }
            {manager.dialog()}
        </Panel>
    }
}

fn importing_drops(manager: DataManager) -> Callback<DataTransfer> {
    Callback::from(move |dropped: DataTransfer| match dropped.files().and_then(|files| files.get(0)) {
        Some(file) => manager.read_file(file),
        None => {
            manager.act(|state, store| state.read(store, &dropped.get_data("text/plain").unwrap_or_default()))
        }
    })
}

/// The button, and the name of what it would undo or redo.
fn reversal(store: &StoreHandle, manager: &DataManager, direction: UndoDirection) -> Html {
    let (action, id) = (store.read().reversible(direction), direction.verb());
    let (label, icon) = match direction {
        UndoDirection::Undo => ("Undo", Icon::UNDO),
        UndoDirection::Redo => ("Redo", REDO),
    };
    html! {
        <div class="captioned">
            <Button {icon} described_by={id} enabled={action.is_some()} on_press={manager.reversing(direction)}>{label}</Button>
            <span class="note" {id}>{action.map(|action| action.name()).unwrap_or_default()}</span>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FoldProps {
    title: AttrValue,
    /// Opens it, for as long as the person leaves it open.
    #[prop_or_default]
    open: bool,
    children: Html,
}

/// Its contents are not drawn until it has been opened.
#[component]
fn Fold(FoldProps { title, open, children }: &FoldProps) -> Html {
    let (element, was_opened) = (use_node_ref(), use_state(|| false));
    use_effect_with((*open, element.clone()), |(open, element)| {
        if *open && let Some(element) = element.cast::<Element>() {
            let _ = element.set_attribute("open", "");
        }
    });
    let opener = was_opened.setter();
    html! {
        <details ref={element} ontoggle={move |_| opener.set(true)}>
            <summary>{title}</summary>
            <div class="stack">if *was_opened { {children.clone()} }</div>
        </details>
    }
}

fn pasting(manager: &DataManager, pasted: &UseStateHandle<String>) -> Html {
    let (setter, manager, text) = (pasted.setter(), manager.clone(), pasted.clone());
    let oninput =
        move |event: InputEvent| setter.set(event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <>
            <textarea aria-label="Pasted text" rows="2" placeholder="15 -3 -3 -3 15 -2 …" value={(**pasted).clone()} {oninput} />
            <div class="row">
                <Button enabled={!pasted.is_empty()} on_press={move |()| manager.act(|state, store| state.read(store, &text))}>{"Preview the text"}</Button>
            </div>
        </>
    }
}

#[component]
fn StorageMeter(StoreProps { store }: &StoreProps) -> Html {
    let (Usage { ours, other_sites }, is_granted) = (store.read().usage(), use_state(|| None));
    let size = |characters: usize| format!("{} KB", grouped(characters.div_ceil(1024) as u32));
    let value = ((ours + other_sites) as f64 / QUOTA as f64).min(1.0);
    let setter = is_granted.setter();
    let ask = move |()| {
        let setter = setter.clone();
        wasm_bindgen_futures::spawn_local(
            async move { setter.set(Some(browser::request_persistence().await)) },
        );
    };
    let answer = match *is_granted {
        None => "Safari may erase it after a week away.",
        Some(true) => {
            "The browser has agreed not to erase this to make room. Clearing its site data still would."
        }
        Some(false) => "The browser has not agreed to that, so export anything that took work.",
    };
    html! {
        <>
            {bars(vec![Bar { label: format!("{} used", size(ours + other_sites)), value, text: percent(value), mark: None }], 1.0)}
            if other_sites > 0 {
                <p class="note">{format!("Other pages at this address share the space, and take {} of that.", size(other_sites))}</p>
            }
            <p class="note" aria-live="polite">{answer}</p>
            <div class="row"><Button on_press={ask}>{"Ask the browser not to erase it"}</Button></div>
        </>
    }
}

fn page_download() -> Html {
    // Followed as a link, it would bypass the service worker and fail offline.
    let onclick = |event: MouseEvent| {
        event.prevent_default();
        browser::download_page();
    };
    html! {
        <div class="captioned">
            <a class="button" href={browser::address().page} download="femto-matchsticks.html" {onclick}>{"Download this page"}</a>
            <span class="note">{"One file, to play offline"}</span>
        </div>
    }
}
