//! What the bots have learned, under Export, Import, Reset and the way back from them. Everything else about
//! saved data is folded away in a panel of its own.

use gloo_timers::callback::Timeout;
use web_sys::{DataTransfer, HtmlTextAreaElement};
use yew::prelude::*;

use super::inventory::{Inventory, table_link};
use super::manager::{DataManager, EXPORT, ManagerProps, RESET};
use crate::opponents::Bar;
use crate::screens::memory::{brings_back, cause_name};
use crate::storage::{Change, QUOTA, Scope, UndoDirection, Usage};
use crate::web::browser;
use crate::web::drops::catch_drops;
use crate::web::widgets::{Button, Icon, Panel, bars, use_redraw_on_language};
use crate::words::{Message, message};

const REDO: Icon = Icon("m15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 11h3");

#[component]
pub fn LearnedPanel(ManagerProps { manager }: &ManagerProps) -> Html {
    use_memo((), |()| catch_drops(|_| true, &importing_drops(manager.clone())));
    let (store, notice) = (&manager.store, manager.state().notice.clone());
    use_effect_with(notice.clone(), |notice| {
        // The notice may be off the screen. This waits for a closing dialog to hand back the focus.
        let timer = notice.is_some().then(|| Timeout::new(0, || _ = browser::focus(".status")));
        move || drop(timer)
    });
    let export = {
        let manager = manager.clone();
        move |()| {
            let file = manager.store.export();
            manager.act(|state, _| state.tell(message!("memory-look-for", file), false));
        }
    };
    let imported = notice.as_ref().and_then(|notice| notice.imported);
    let (class, text) = match (notice, store.read().last_export()) {
        (Some(notice), _) => (if notice.is_error { "error" } else { "strong" }, notice.text),
        (None, Some(time)) => ("note", message!("memory-last-exported", time = browser::date_and_time(time))),
        (None, None) => ("note", message!("memory-never-exported")),
    };
    html! {
        <Panel class="learned" title={message!("memory-learned")}>
            <div class="data-tools">
                <Button icon={EXPORT} on_press={export}>{message!("memory-export")}</Button>
                {manager.import_button()}
                <Button icon={RESET} on_press={manager.proposing(Change::Reset(Scope::All))}>{message!("memory-reset")}</Button>
            </div>
            <div class="data-notice">
                <p class="status" role="status" tabindex="-1"><span {class}>{text}</span></p>
                if let Some(bot) = imported { {table_link(bot, "primary")} }
            </div>
            {reversal(manager, UndoDirection::Undo)}
            {reversal(manager, UndoDirection::Redo)}
            <Inventory bots={store.read().bots()} store={store.clone()} />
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

/// The button, what it would undo or redo, and what that would bring back.
fn reversal(manager: &DataManager, direction: UndoDirection) -> Html {
    let store = manager.store.read();
    let action = store.reversible(direction, None);
    let (id, label, icon) = match direction {
        UndoDirection::Undo => ("undo", message!("memory-undo"), Icon::UNDO),
        UndoDirection::Redo if action.is_none() => return Html::default(),
        UndoDirection::Redo => ("redo", message!("memory-redo"), REDO),
    };
    html! {
        <div class="captioned">
            <Button {icon} described_by={id} enabled={action.is_some()} on_press={manager.reversing(direction)}>{label}</Button>
            <div class="note" {id}>
                if let Some(action) = action {
                    <p>{cause_name(action.cause())}</p>
                    if let Some(things) = brings_back(&store.contents(&action)) { <p>{things}</p> }
                }
            </div>
        </div>
    }
}

#[component]
pub fn DataPanel(ManagerProps { manager }: &ManagerProps) -> Html {
    let pasted = use_state(String::new);
    html! {
        <Panel class="saved-data" title={message!("memory-more")}>
            <div class="folds">
                <Fold title={message!("memory-paste-title")}>{pasting(manager, &pasted)}</Fold>
                if !manager.store.is_denied() {
                    <Fold title={message!("memory-storage")}><StorageMeter manager={manager.clone()} /></Fold>
                }
                <Fold title={message!("memory-credits")}><p class="note">{message!("memory-credits-text")}</p></Fold>
            </div>
            if browser::is_hosted() { {page_download()} }
        </Panel>
    }
}

#[derive(PartialEq, Properties)]
struct FoldProps {
    title: Message,
    children: Html,
}

/// Its contents are not drawn until it has been opened.
#[component]
fn Fold(FoldProps { title, children }: &FoldProps) -> Html {
    use_redraw_on_language();
    let was_opened = use_state(|| false);
    let opener = was_opened.setter();
    html! {
        <details ontoggle={move |_| opener.set(true)}>
            <summary>{title}</summary>
            <div class="stack">if *was_opened { {children.clone()} }</div>
        </details>
    }
}

fn pasting(manager: &DataManager, pasted: &UseStateHandle<String>) -> Html {
    let (setter, text) = (pasted.setter(), pasted.clone());
    let oninput =
        move |event: InputEvent| setter.set(event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let preview = manager.callback(move |state, store, ()| state.read(store, &text));
    html! {
        <>
            <textarea aria-label={message!("memory-pasted-text")} rows="2" placeholder="15 -3 -3 -3 15 -2 …" value={(**pasted).clone()} {oninput} />
            <div class="row"><Button enabled={!pasted.is_empty()} on_press={preview}>{message!("memory-preview-text")}</Button></div>
        </>
    }
}

#[component]
fn StorageMeter(ManagerProps { manager }: &ManagerProps) -> Html {
    let (Usage { ours, other_sites }, store) = (manager.store.read().usage(), manager.store.clone());
    let value = ((ours + other_sites) as f64 / QUOTA as f64).min(1.0);
    let label = message!("memory-used", kilobytes = (ours + other_sites).div_ceil(1024));
    let answer = match store.is_persisted() {
        None => message!("memory-may-erase"),
        Some(true) => message!("memory-persisted"),
        Some(false) => message!("memory-not-persisted"),
    };
    html! {
        <>
            {bars(vec![Bar::percent(label, value)], 1.0)}
            if other_sites > 0 { <p class="note">{message!("memory-shared-space", kilobytes = other_sites.div_ceil(1024))}</p> }
            <p class="note" aria-live="polite">{answer}</p>
            <div class="row"><Button on_press={move |()| store.ask_for_persistence()}>{message!("memory-ask-to-persist")}</Button></div>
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
            <a class="button" href={browser::address().page} download="femto-matchsticks.html" {onclick}>{message!("memory-download-page")}</a>
            <span class="note">{message!("memory-download-page-note")}</span>
        </div>
    }
}
