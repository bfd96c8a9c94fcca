use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::{DataTransfer, File};
use yew::prelude::*;

use crate::storage::transfer::{BulkChange, Import, check_size};
use crate::storage::{BotKey, Scope, StorageFull, UndoDirection};
use crate::web::browser;
use crate::web::drops::catch_drops;
use crate::web::memory::screen::StoreProps;
use crate::web::store_handle::{EXPORT_FILE, StoreHandle};

#[derive(Clone)]
pub enum ManageMsg {
    Export,
    Protect,
    Tell(&'static str),
    File(File),
    Type(String),
    Read(Result<Vec<u8>, String>),
    Target(Scope),
    ProposeReset,
    Cancel,
    Done(Result<(), StorageFull>),
    Reverse(UndoDirection),
}

/// What came of the latest chore.
pub(super) enum ManageNotice {
    Nothing,
    Good(String),
    /// A tally has been imported, perhaps for rules that no table is set to.
    Tally(String, BotKey),
    Bad(String),
}

pub struct ManagePanel {
    pub(super) pasted: String,
    pub(super) target: Scope,
    pub(super) proposal: Option<Rc<BulkChange>>,
    pub(super) news: ManageNotice,
    /// The status line has something to say that may be off the screen.
    wants_attention: bool,
    _drops: [EventListener; 2],
}

async fn read(file: File) -> Result<Vec<u8>, String> {
    check_size(file.size() as usize)?;
    let buffer = wasm_bindgen_futures::JsFuture::from(file.array_buffer()).await;
    Ok(js_sys::Uint8Array::new(&buffer.map_err(|_| "The browser could not read the file.")?).to_vec())
}

async fn protect() -> ManageMsg {
    ManageMsg::Tell(if browser::request_persistence().await {
        "The browser has agreed not to erase this to make room. Clearing its site data still would."
    } else {
        "The browser has not agreed to that, so export anything that took work."
    })
}

fn report(store: &StoreHandle, proposal: &BulkChange, outcome: Result<(), StorageFull>) -> ManageNotice {
    let imported =
        if store.is_saved() { "Imported." } else { "Imported, but not everything is saved." }.to_owned();
    match (outcome, proposal) {
        (Err(StorageFull), _) => {
            ManageNotice::Bad("Storage is too full for this import, so nothing has changed.".to_owned())
        }
        (Ok(()), BulkChange::Reset(_) | BulkChange::ResetUnreadable) => {
            ManageNotice::Good("Reset.".to_owned())
        }
        (Ok(()), BulkChange::Import(Import::Everything { .. })) => ManageNotice::Good(imported),
        (Ok(()), BulkChange::Import(Import::Tally(part, _))) => ManageNotice::Tally(imported, *part),
    }
}

impl ManagePanel {
    fn announce(&mut self, news: ManageNotice) {
        self.news = news;
        self.wants_attention = true;
    }
}

impl Component for ManagePanel {
    type Message = ManageMsg;
    type Properties = StoreProps;

    fn create(ctx: &Context<Self>) -> Self {
        let on_drop = ctx.link().callback(|dropped: DataTransfer| {
            let text =
                || ManageMsg::Read(Ok(dropped.get_data("text/plain").unwrap_or_default().into_bytes()));
            dropped.files().and_then(|files| files.get(0)).map_or_else(text, ManageMsg::File)
        });
        Self {
            pasted: String::new(),
            target: Scope::All,
            proposal: None,
            news: ManageNotice::Nothing,
            wants_attention: false,
            _drops: catch_drops(|_| true, &on_drop),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, msg: ManageMsg) -> bool {
        let store = &ctx.props().store;
        match msg {
            ManageMsg::Export => {
                store.export();
                self.news = ManageNotice::Good(format!("Look for {EXPORT_FILE} in your downloads."));
            }
            ManageMsg::Protect => ctx.link().send_future(protect()),
            ManageMsg::Tell(news) => self.news = ManageNotice::Good(news.to_owned()),
            ManageMsg::File(file) => ctx.link().send_future(async { ManageMsg::Read(read(file).await) }),
            ManageMsg::Type(text) => self.pasted = text,
            ManageMsg::Read(bytes) => {
                match bytes.and_then(|bytes| Import::read(&bytes, &store.read().table_rules())) {
                    Ok(import) => {
                        self.proposal = Some(Rc::new(BulkChange::Import(import)));
                        self.news = ManageNotice::Nothing;
                    }
                    Err(cause) => {
                        self.proposal = None;
                        self.announce(ManageNotice::Bad(format!(
                            "That cannot be imported. {cause} Nothing has changed."
                        )));
                    }
                }
            }
            ManageMsg::Target(target) => self.target = target,
            ManageMsg::ProposeReset => self.proposal = Some(Rc::new(BulkChange::Reset(self.target))),
            ManageMsg::Cancel => self.proposal = None,
            ManageMsg::Done(outcome) => {
                let Some(proposal) = self.proposal.take() else { return false };
                if outcome.is_ok() && matches!(*proposal, BulkChange::Import(_)) {
                    self.pasted.clear();
                }
                self.announce(report(store, &proposal, outcome));
            }
            ManageMsg::Reverse(direction) => {
                let outcome = store.change(|data| data.reverse(direction));
                let news = if outcome.is_ok() { ManageNotice::Good } else { ManageNotice::Bad };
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
