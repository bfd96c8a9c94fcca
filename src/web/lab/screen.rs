//! The lab's component: it passes on presses and keys, and keeps the workers.

use std::cell::RefCell;

use gloo_events::EventListener;
use yew::prelude::*;

use super::message::{LabDialog, LabMsg};
use super::view::LabView;
use crate::catalogue::SolvableGame;
use crate::screens::lab::{
    ClassAction, LabAction, LabLayout, LabLink, LabNotes, LabScreen, LabTask, ResultCache, ResultsAction,
    TaskKind,
};
use crate::storage::Store;
use crate::web::browser;
use crate::web::browser::WorkerThread;
use crate::web::downloads::download_file;
use crate::web::store_handle::StoreHandle;

/// The tab's key for its [`LabNotes`].
const NOTES: &str = "lab";

const RESULTS_BOX: &str = ".class-results textarea";

/// More would only queue for memory.
const MOST_WORKERS: usize = 4;

// It outlives the screen, so that a visit to the table wastes no work.
thread_local!(static CACHE: RefCell<ResultCache> = RefCell::default());

#[derive(PartialEq, Properties)]
pub struct LabPageProps {
    pub store: StoreHandle,
    /// `None` resumes whatever this tab last looked at.
    pub link: Option<LabLink>,
}

pub struct LabPage {
    lab: LabScreen,
    threads: Vec<(TaskKind, WorkerThread<LabTask>)>,
    dialog: Option<LabDialog>,
    /// Selects what takes the focus after the next drawing.
    focus: Option<String>,
    /// The next change to saved data is this screen's own, and needs no catching up with.
    expects_own_change: bool,
    send: Callback<LabMsg>,
    _keys: EventListener,
    _on_hide: [EventListener; 2],
}

fn open(store: &StoreHandle, link: LabLink, notes: LabNotes) -> LabScreen {
    CACHE.with_borrow(|cache| LabScreen::new(link, notes, &store.read(), cache))
}

impl LabPage {
    fn change(&mut self, store: &StoreHandle, edit: impl FnOnce(&mut LabScreen, &mut Store)) {
        self.expects_own_change = true;
        store.change(|store| edit(&mut self.lab, store));
    }

    fn change_results(&mut self, store: &StoreHandle, action: ResultsAction) {
        self.change(store, |lab, store| lab.change_results(action, store));
    }

    fn press(&mut self, store: &StoreHandle, action: LabAction) {
        let before = self.lab.link;
        self.change(store, |lab, store| lab.press(action.clone(), store));
        let heading = |id| Some(format!("#question-{id} h2"));
        self.focus = match action {
            LabAction::Reveal(id) | LabAction::Hide(id) | LabAction::Show(id) => heading(id),
            LabAction::Step(_) | LabAction::Arrange(LabLayout::OneAtATime) => {
                heading(self.lab.current().id())
            }
            LabAction::Arrange(LabLayout::Overview) | LabAction::RevealAll => {
                heading(self.lab.questions[0].id())
            }
            LabAction::ClearSimulated(_) => Some(".simulate button".to_owned()),
            _ => None,
        };
        if self.lab.link != before {
            browser::show_link(&self.lab.link.to_string());
        }
    }

    /// Stops the workers that are done with, and starts as many as there is room for.
    fn update_workers(&mut self) {
        self.threads.retain(|(kind, _)| self.lab.is_running(kind));
        let cores = browser::window().navigator().hardware_concurrency() as usize;
        while let Some(task) = self.lab.next_task(cores.clamp(1, MOST_WORKERS)) {
            let (kind, sender) = (task.kind.clone(), task.kind.clone());
            let on_reply = self.send.reform(move |finding| LabMsg::Found(sender.clone(), finding));
            self.threads.push((kind, WorkerThread::start(&task, on_reply)));
        }
    }

    fn save_notes(&self, ctx: &Context<Self>) {
        ctx.props().store.read().keep(NOTES, &self.lab.notes);
    }
}

impl Component for LabPage {
    type Message = LabMsg;
    type Properties = LabPageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let LabPageProps { store, link } = ctx.props();
        let notes: LabNotes = store.read().recall(NOTES).unwrap_or_default();
        let link = link.or(notes.last_link()).unwrap_or(LabLink::usual(SolvableGame::home()));
        let send = ctx.link().callback(|msg| msg);
        let _on_hide = [("visibilitychange", ResultsAction::Hide), ("pagehide", ResultsAction::Leave)].map(
            |(event, action)| {
                let send = send.clone();
                EventListener::new(&browser::window(), event, move |_| {
                    send.emit(LabMsg::ChangeResults(action.clone()))
                })
            },
        );
        let mut page = Self {
            lab: open(store, link, notes),
            threads: Vec::new(),
            dialog: None,
            focus: None,
            expects_own_change: false,
            _keys: browser::listen_for_keys(send.clone(), presenting_key),
            _on_hide,
            send,
        };
        page.update_workers();
        page.save_notes(ctx);
        page
    }

    fn update(&mut self, ctx: &Context<Self>, msg: LabMsg) -> bool {
        let (store, notes) = (&ctx.props().store, self.lab.notes.clone());
        match msg {
            LabMsg::Press(action) => self.press(store, action),
            LabMsg::ChangeClass(action) => {
                // It takes away the button that was pressed.
                let next = if self.dialog.is_some() { ".undo-removal" } else { RESULTS_BOX };
                self.focus = matches!(action, ClassAction::RemoveBatch(_)).then(|| next.to_owned());
                self.change(store, |lab, store| lab.change_class(action, store));
            }
            LabMsg::ChangeResults(action) => {
                use ResultsAction::{Add, Dismiss, DismissAll, Fix};
                let is_box_next = matches!(action, Add | Fix(_) | Dismiss(_) | DismissAll);
                self.change_results(store, action);
                self.focus = is_box_next.then(|| RESULTS_BOX.to_owned());
            }
            LabMsg::RevealCurrent => self.press(store, LabAction::Reveal(self.lab.current().id())),
            LabMsg::Open(dialog) => {
                self.dialog = dialog;
                self.lab.name_error = None;
            }
            LabMsg::Solve(link) => {
                self.change_results(store, ResultsAction::Leave);
                let layout = self.lab.layout;
                self.threads.clear();
                self.lab = open(store, link, self.lab.notes.clone());
                self.lab.layout = layout;
                self.dialog = None;
                browser::show_link(&link.to_string());
            }
            LabMsg::Download(download) => {
                self.change_results(store, ResultsAction::Leave);
                if let Some((name, text)) = self.lab.file(download) {
                    download_file(&name, &text);
                }
            }
            LabMsg::Found(kind, Some(finding)) => {
                CACHE.with_borrow_mut(|cache| self.lab.receive(&kind, finding, cache));
            }
            LabMsg::Found(_, None) => self.lab.fail(),
        }
        self.update_workers();
        if self.lab.notes != notes {
            self.save_notes(ctx);
        }
        true
    }

    /// Saved data has changed, perhaps in another tab.
    fn changed(&mut self, ctx: &Context<Self>, _: &LabPageProps) -> bool {
        if !std::mem::take(&mut self.expects_own_change) {
            self.lab.refresh(&ctx.props().store.read());
            self.update_workers();
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        LabView { lab: &self.lab, send: &self.send }.page(self.dialog)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(selector) = self.focus.take() {
            browser::focus(&selector);
        }
    }

    fn destroy(&mut self, ctx: &Context<Self>) {
        self.change_results(&ctx.props().store, ResultsAction::Leave);
        self.save_notes(ctx);
    }
}

// Whatever has its own use for a key.
const KEEPS_ARROWS: &str = "input, select, textarea, .grid";
const KEEPS_PAGES: &str = ".hand-gallery";
const KEEPS_LETTERS: &str = "input:not([type=radio]), textarea";
const KEEPS_ENTER: &str = "input, select, textarea, a, button, summary";

/// The arrows and a clicker's Page keys step, and Enter or its third button reveals.
fn presenting_key(event: &KeyboardEvent) -> Option<LabMsg> {
    let (msg, keepers) = match event.key().as_str() {
        "ArrowLeft" => (LabMsg::Press(LabAction::Step(-1)), KEEPS_ARROWS),
        "ArrowRight" => (LabMsg::Press(LabAction::Step(1)), KEEPS_ARROWS),
        "PageUp" => (LabMsg::Press(LabAction::Step(-1)), KEEPS_PAGES),
        "PageDown" => (LabMsg::Press(LabAction::Step(1)), KEEPS_PAGES),
        "Enter" => (LabMsg::RevealCurrent, KEEPS_ENTER),
        _ if browser::is_third_button(event) => (LabMsg::RevealCurrent, KEEPS_LETTERS),
        _ => return None,
    };
    let is_presenting = browser::find(".lab.one-at-a-time").is_some();
    (is_presenting && !event.repeat() && !browser::focus_is_in(keepers)).then_some(msg)
}
