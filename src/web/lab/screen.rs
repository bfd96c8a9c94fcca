use std::cell::RefCell;

use gloo_events::EventListener;
use yew::prelude::*;

use super::keys;
use crate::app::{Reply, Request};
use crate::catalogue::{GameName, Position, Rules};
use crate::screens::lab;
use crate::screens::lab::{Archive, Download, Inquiry, Layout, Notebook, Press, Surroundings, Topic};
use crate::session::BotName;
use crate::storage::{Part, Vault};
use crate::teaching::lab::Finding;
use crate::util::Keyword;
use crate::web::browser;
use crate::web::browser::Thread;
use crate::web::downloads::download_file;
use crate::web::store_handle::Store;

const NOTEBOOK: &str = "lab";

/// More would only queue for memory.
const MOST_WORKERS: usize = 4;

// It outlives the screen, so that a visit to the table wastes no work.
thread_local!(static ARCHIVE: RefCell<Archive> = RefCell::default());

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    /// `None` resumes whatever this tab last looked at.
    pub inquiry: Option<Inquiry>,
}

#[derive(Clone, Copy)]
pub enum Sheet {
    Settings,
    Link,
}

#[derive(Clone)]
pub enum Msg {
    Press(Press),
    /// Reveals the question on show.
    RevealCurrent,
    Open(Option<Sheet>),
    Solve(Inquiry),
    Download(Download),
    /// `None` if the worker has failed.
    Found(Topic, Option<Finding>),
}

pub struct Lab {
    pub(super) lab: lab::Lab,
    threads: Vec<(Topic, Thread)>,
    pub(super) sheet: Option<Sheet>,
    /// The question whose heading takes the focus after the next drawing.
    focus: Option<&'static str>,
    pub(super) send: Callback<Msg>,
    pub(super) press: Callback<Press>,
    _keys: EventListener,
}

/// The last position of each game that was finished on this device under these rules.
fn finished_games(vault: &Vault, rules: Rules) -> Vec<Position> {
    let games = vault.journal().iter().map(|played| &played.game);
    let alike = games.filter(|game| game.setup.rules == rules);
    alike.map(|game| game.restore().history.position()).collect()
}

fn surroundings(store: &Store, rules: Rules) -> Surroundings {
    let vault = store.vault();
    let known = BotName::all().map(|bot| vault.known(Part { bot, rules })).collect();
    Surroundings { known, endings: finished_games(&vault, rules) }
}

fn open(store: &Store, inquiry: Inquiry, notebook: Notebook) -> lab::Lab {
    ARCHIVE
        .with_borrow(|archive| lab::Lab::new(inquiry, notebook, surroundings(store, inquiry.rules), archive))
}

impl Lab {
    fn current(&self) -> &'static str {
        self.lab.questions[self.lab.place()].id
    }

    fn obey(&mut self, press: Press) {
        let before = self.lab.inquiry;
        self.lab.press(press.clone());
        self.focus = match press {
            Press::Reveal(id) | Press::Hide(id) | Press::Show(id) => Some(id),
            Press::Step(_) | Press::Arrange(Layout::OneAtATime) => Some(self.current()),
            Press::Arrange(Layout::Overview) | Press::RevealAll => Some(self.lab.questions[0].id),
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
                Some(Reply::Finding(finding)) => Msg::Found(sender.clone(), Some(finding)),
                _ => Msg::Found(sender.clone(), None),
            });
            self.threads
                .extend(Thread::spawn(&Request::Investigate(task), on_reply).map(|thread| (topic, thread)));
        }
    }

    fn save(&self, ctx: &Context<Self>) {
        ctx.props().store.vault().keep(NOTEBOOK, &self.lab.notebook);
    }
}

impl Component for Lab {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { store, inquiry } = ctx.props();
        let notebook: Notebook = store.vault().recall(NOTEBOOK).unwrap_or_default();
        let inquiry =
            inquiry.or(notebook.bookmark()).unwrap_or(Inquiry::usual(GameName::HOME.standard_rules()));
        let send = ctx.link().callback(|msg| msg);
        let mut screen = Self {
            lab: open(store, inquiry, notebook),
            threads: Vec::new(),
            sheet: None,
            focus: None,
            press: send.reform(Msg::Press),
            _keys: keys::listen(send.clone()),
            send,
        };
        screen.staff();
        screen.save(ctx);
        screen
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        let notebook = self.lab.notebook.clone();
        match msg {
            Msg::Press(press) => self.obey(press),
            Msg::RevealCurrent => self.obey(Press::Reveal(self.current())),
            Msg::Open(sheet) => self.sheet = sheet,
            Msg::Solve(inquiry) => {
                let layout = self.lab.layout;
                self.threads.clear();
                self.lab = open(&ctx.props().store, inquiry, notebook.clone());
                self.lab.layout = layout;
                self.sheet = None;
                browser::show_link(&inquiry.to_string());
            }
            Msg::Download(download) => {
                if let Some((name, text)) = self.lab.file(download) {
                    download_file(name, &text);
                }
            }
            Msg::Found(topic, Some(finding)) => {
                ARCHIVE.with_borrow_mut(|archive| self.lab.receive(&topic, finding, archive));
            }
            Msg::Found(_, None) => self.lab.fail(),
        }
        self.staff();
        if self.lab.notebook != notebook {
            self.save(ctx);
        }
        true
    }

    /// Saved data has changed, perhaps in another tab.
    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        self.lab.refresh(surroundings(&ctx.props().store, self.lab.inquiry.rules));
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
