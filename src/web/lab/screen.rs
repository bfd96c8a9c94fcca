use std::cell::RefCell;

use gloo_events::EventListener;
use yew::prelude::*;

use super::keys;
use crate::app::{WorkerReply, WorkerRequest};
use crate::catalogue::{AnyPosition, Listed, SolvableGame};
use crate::screens::lab::{
    DeviceData, LabAction, LabDownload, LabLayout, LabLink, LabNotes, LabScreen, ResultCache, TaskKind,
};
use crate::session::BotName;
use crate::storage::{BotKey, Store};
use crate::teaching::lab::Finding;
use crate::util::Keyword;
use crate::web::browser;
use crate::web::browser::WorkerThread;
use crate::web::downloads::download_file;
use crate::web::store_handle::StoreHandle;

const NOTEBOOK: &str = "lab";

/// More would only queue for memory.
const MOST_WORKERS: usize = 4;

// It outlives the screen, so that a visit to the table wastes no work.
thread_local!(static ARCHIVE: RefCell<ResultCache> = RefCell::default());

#[derive(PartialEq, Properties)]
pub struct LabPageProps {
    pub store: StoreHandle,
    /// `None` resumes whatever this tab last looked at.
    pub inquiry: Option<LabLink>,
}

#[derive(Clone, Copy)]
pub enum LabDialog {
    Settings,
    Link,
}

#[derive(Clone)]
pub enum LabMsg {
    Press(LabAction),
    /// Reveals the question on show.
    RevealCurrent,
    Open(Option<LabDialog>),
    Solve(LabLink),
    Download(LabDownload),
    /// `None` if the worker has failed.
    Found(TaskKind, Option<Finding>),
}

pub struct LabPage {
    pub(super) lab: LabScreen,
    threads: Vec<(TaskKind, WorkerThread)>,
    pub(super) sheet: Option<LabDialog>,
    /// The question whose heading takes the focus after the next drawing.
    focus: Option<&'static str>,
    pub(super) send: Callback<LabMsg>,
    pub(super) press: Callback<LabAction>,
    _keys: EventListener,
}

/// The last position of each game that was finished on this device under these rules.
fn finished_games(data: &Store, rules: SolvableGame) -> Vec<AnyPosition> {
    let games = data.journal().iter().map(|played| &played.game);
    let alike = games.filter(|game| game.setup.rules == rules.any());
    alike.map(|game| game.restore().history.position()).collect()
}

fn device_data(store: &StoreHandle, rules: SolvableGame) -> DeviceData {
    let data = store.read();
    let known = BotName::all().map(|bot| data.known(BotKey { bot, rules: rules.any() })).collect();
    DeviceData { known, endings: finished_games(&data, rules) }
}

fn open(store: &StoreHandle, inquiry: LabLink, notebook: LabNotes) -> LabScreen {
    ARCHIVE
        .with_borrow(|archive| LabScreen::new(inquiry, notebook, device_data(store, inquiry.rules), archive))
}

impl LabPage {
    fn current(&self) -> &'static str {
        self.lab.questions[self.lab.place()].id
    }

    fn obey(&mut self, press: LabAction) {
        let before = self.lab.inquiry;
        self.lab.press(press.clone());
        self.focus = match press {
            LabAction::Reveal(id) | LabAction::Hide(id) | LabAction::Show(id) => Some(id),
            LabAction::Step(_) | LabAction::Arrange(LabLayout::OneAtATime) => Some(self.current()),
            LabAction::Arrange(LabLayout::Overview) | LabAction::RevealAll => Some(self.lab.questions[0].id),
            _ => None,
        };
        if self.lab.inquiry != before {
            browser::show_link(&self.lab.inquiry.to_string());
        }
    }

    /// Stops the workers that are done with, and starts as many as there is room for.
    fn staff(&mut self) {
        self.threads.retain(|(topic, _)| self.lab.is_running(topic));
        let cores = browser::window().navigator().hardware_concurrency() as usize;
        while let Some(task) = self.lab.next_task(cores.clamp(1, MOST_WORKERS)) {
            let (topic, sender) = (task.topic.clone(), task.topic.clone());
            let on_reply = self.send.reform(move |reply| match reply {
                Some(WorkerReply::Finding(finding)) => LabMsg::Found(sender.clone(), Some(finding)),
                _ => LabMsg::Found(sender.clone(), None),
            });
            self.threads.extend(
                WorkerThread::spawn(&WorkerRequest::Investigate(task), on_reply)
                    .map(|thread| (topic, thread)),
            );
        }
    }

    fn save(&self, ctx: &Context<Self>) {
        ctx.props().store.read().keep(NOTEBOOK, &self.lab.notebook);
    }
}

impl Component for LabPage {
    type Message = LabMsg;
    type Properties = LabPageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let LabPageProps { store, inquiry } = ctx.props();
        let notebook: LabNotes = store.read().recall(NOTEBOOK).unwrap_or_default();
        let inquiry = inquiry.or(notebook.bookmark()).unwrap_or(LabLink::usual(SolvableGame::home()));
        let send = ctx.link().callback(|msg| msg);
        let mut screen = Self {
            lab: open(store, inquiry, notebook),
            threads: Vec::new(),
            sheet: None,
            focus: None,
            press: send.reform(LabMsg::Press),
            _keys: keys::listen(send.clone()),
            send,
        };
        screen.staff();
        screen.save(ctx);
        screen
    }

    fn update(&mut self, ctx: &Context<Self>, msg: LabMsg) -> bool {
        let notebook = self.lab.notebook.clone();
        match msg {
            LabMsg::Press(press) => self.obey(press),
            LabMsg::RevealCurrent => self.obey(LabAction::Reveal(self.current())),
            LabMsg::Open(sheet) => self.sheet = sheet,
            LabMsg::Solve(inquiry) => {
                let layout = self.lab.layout;
                self.threads.clear();
                self.lab = open(&ctx.props().store, inquiry, notebook.clone());
                self.lab.layout = layout;
                self.sheet = None;
                browser::show_link(&inquiry.to_string());
            }
            LabMsg::Download(download) => {
                if let Some((name, text)) = self.lab.file(download) {
                    download_file(name, &text);
                }
            }
            LabMsg::Found(topic, Some(finding)) => {
                ARCHIVE.with_borrow_mut(|archive| self.lab.receive(&topic, finding, archive));
            }
            LabMsg::Found(_, None) => self.lab.fail(),
        }
        self.staff();
        if self.lab.notebook != notebook {
            self.save(ctx);
        }
        true
    }

    /// Saved data has changed, perhaps in another tab.
    fn changed(&mut self, ctx: &Context<Self>, _: &LabPageProps) -> bool {
        self.lab.refresh(device_data(&ctx.props().store, self.lab.inquiry.rules));
        self.staff();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.screen()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(id) = self.focus.take() {
            browser::focus(&format!("#question-{id} h2"));
        }
    }
}
