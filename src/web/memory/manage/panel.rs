use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::{DataTransfer, File};
use yew::prelude::*;

use crate::storage::transfer::{Import, Proposal, check_size};
use crate::storage::{Direction, Full, Part, Scope};
use crate::web::browser;
use crate::web::memory::drops::catch_drops;
use crate::web::memory::screen::StoreProps;
use crate::web::store_handle::{EXPORT_FILE, Store};

#[derive(Clone)]
pub enum Msg {
    Export,
    Protect,
    Tell(&'static str),
    File(File),
    Type(String),
    Read(Result<Vec<u8>, String>),
    Target(Scope),
    ProposeReset,
    Cancel,
    Done(Result<(), Full>),
    Reverse(Direction),
}

/// What came of the latest chore.
pub(super) enum News {
    Nothing,
    Good(String),
    /// A tally has been imported, perhaps for rules that no table is set to.
    Tally(String, Part),
    Bad(String),
}

pub struct Chores {
    pub(super) pasted: String,
    pub(super) target: Scope,
    pub(super) proposal: Option<Rc<Proposal>>,
    pub(super) news: News,
    /// The status line has something to say that may be off the screen.
    wants_attention: bool,
    _drops: [EventListener; 2],
}

async fn read(file: File) -> Result<Vec<u8>, String> {
    check_size(file.size() as usize)?;
    let buffer = wasm_bindgen_futures::JsFuture::from(file.array_buffer()).await;
    Ok(js_sys::Uint8Array::new(&buffer.map_err(|_| "The browser could not read the file.")?).to_vec())
}

async fn protect() -> Msg {
    Msg::Tell(if browser::request_persistence().await {
        "The browser has agreed not to erase this to make room. Clearing its site data still would."
    } else {
        "The browser has not agreed to that, so export anything that took work."
    })
}

fn report(store: &Store, proposal: &Proposal, outcome: Result<(), Full>) -> News {
    let imported =
        if store.is_saved() { "Imported." } else { "Imported, but not everything is saved." }.to_owned();
    match (outcome, proposal) {
        (Err(Full), _) => {
            News::Bad("Storage is too full for this import, so nothing has changed.".to_owned())
        }
        (Ok(()), Proposal::Reset(_) | Proposal::ResetUnreadable) => News::Good("Reset.".to_owned()),
        (Ok(()), Proposal::Import(Import::Everything { .. })) => News::Good(imported),
        (Ok(()), Proposal::Import(Import::Tally(part, _))) => News::Tally(imported, *part),
    }
}

impl Chores {
    fn announce(&mut self, news: News) {
        self.news = news;
        self.wants_attention = true;
    }
}

impl Component for Chores {
    type Message = Msg;
    type Properties = StoreProps;

    fn create(ctx: &Context<Self>) -> Self {
        let on_drop = ctx.link().callback(|dropped: DataTransfer| {
            let text = || Msg::Read(Ok(dropped.get_data("text/plain").unwrap_or_default().into_bytes()));
            dropped.files().and_then(|files| files.get(0)).map_or_else(text, Msg::File)
        });
        Self {
            pasted: String::new(),
            target: Scope::All,
            proposal: None,
            news: News::Nothing,
            wants_attention: false,
            _drops: catch_drops(|_| true, &on_drop),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        let store = &ctx.props().store;
        match msg {
            Msg::Export => {
                store.export();
                self.news = News::Good(format!("Look for {EXPORT_FILE} in your downloads."));
            }
            Msg::Protect => ctx.link().send_future(protect()),
            Msg::Tell(news) => self.news = News::Good(news.to_owned()),
            Msg::File(file) => ctx.link().send_future(async { Msg::Read(read(file).await) }),
            Msg::Type(text) => self.pasted = text,
            Msg::Read(bytes) => {
                match bytes.and_then(|bytes| Import::read(&bytes, &store.vault().table_rules())) {
                    Ok(import) => {
                        self.proposal = Some(Rc::new(Proposal::Import(import)));
                        self.news = News::Nothing;
                    }
                    Err(cause) => {
                        self.proposal = None;
                        self.announce(News::Bad(format!(
                            "That cannot be imported. {cause} Nothing has changed."
                        )));
                    }
                }
            }
            Msg::Target(target) => self.target = target,
            Msg::ProposeReset => self.proposal = Some(Rc::new(Proposal::Reset(self.target))),
            Msg::Cancel => self.proposal = None,
            Msg::Done(outcome) => {
                let Some(proposal) = self.proposal.take() else { return false };
                if outcome.is_ok() && matches!(*proposal, Proposal::Import(_)) {
                    self.pasted.clear();
                }
                self.announce(report(store, &proposal, outcome));
            }
            Msg::Reverse(direction) => {
                let outcome = store.change(|vault| vault.reverse(direction));
                let news = if outcome.is_ok() { News::Good } else { News::Bad };
                self.news = news(direction.report(outcome));
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.panels(&ctx.props().store, &ctx.link().callback(|msg| msg))
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.wants_attention) {
            // After the lists above have been redrawn, and a closing dialog has handed back the focus.
            gloo_timers::callback::Timeout::new(0, || _ = browser::focus(".status")).forget();
        }
    }
}
