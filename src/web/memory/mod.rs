//! The memory screen: what is stored, and export, import and reset.

mod inventory;
mod view;

use crate::catalogue::{GameName, Playable};
use web_sys::File;
use yew::prelude::*;

use super::browser;
use super::store::Store;
use crate::game::Matchsticks;
use crate::memory::Scope;
use crate::memory::import::{Import, check_size};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
}

/// A change that waits for the person to confirm it.
#[derive(Clone)]
pub enum Proposal {
    Reset,
    Import(Import),
}

#[derive(Clone)]
pub enum Msg {
    Export,
    File(File),
    Type(String),
    Read(Result<Vec<u8>, String>),
    Target(Scope),
    Propose(Option<Proposal>),
    Confirm,
    Undo,
}

pub struct MemoryScreen {
    pasted: String,
    target: Scope,
    proposal: Option<Proposal>,
    /// The latest outcome, good or bad.
    outcome: Result<String, String>,
}

async fn read(file: File) -> Result<Vec<u8>, String> {
    check_size(file.size() as usize)?;
    let buffer = wasm_bindgen_futures::JsFuture::from(file.array_buffer()).await;
    Ok(js_sys::Uint8Array::new(&buffer.map_err(|_| "The browser could not read the file.")?).to_vec())
}

/// The settings that a bare list is taken to be for: those of the pile on the table.
fn assumed_rules(store: &Store) -> Matchsticks {
    let setup = store.vault().game(GameName::Matchsticks).and_then(|saved| saved.setup().ok());
    setup.and_then(|setup| Matchsticks::from_rules(setup.rules)).unwrap_or_default()
}

impl MemoryScreen {
    fn carry_out(&mut self, store: &Store, proposal: Proposal) -> Result<String, String> {
        let Proposal::Import(import) = proposal else {
            store.reset(Some(self.target));
            return Ok("Reset. Undo brings it back until you close the page.".to_owned());
        };
        store.reload();
        let (scope, backup) = import.replacement(store.vault().memories());
        store.import(scope, &backup).map_err(|_| "Storage is too full for this import, so nothing has changed. Export, then reset to make room.")?;
        self.pasted.clear();
        Ok((if store.is_saved() { "Imported." } else { "Imported, but only until you close the page." })
            .to_owned())
    }
}

impl Component for MemoryScreen {
    type Message = Msg;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { pasted: String::new(), target: Scope::All, proposal: None, outcome: Ok(String::new()) }
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        let store = &ctx.props().store;
        match msg {
            Msg::Export => {
                store.export();
                self.outcome = Ok("Exported as femto-matchsticks.json.".to_owned());
            }
            Msg::File(file) => ctx.link().send_future(async { Msg::Read(read(file).await) }),
            Msg::Type(text) => self.pasted = text,
            Msg::Read(bytes) => match bytes.and_then(|bytes| Import::read(&bytes, assumed_rules(store))) {
                Ok(import) => {
                    (self.proposal, self.outcome) = (Some(Proposal::Import(import)), Ok(String::new()))
                }
                Err(cause) => {
                    self.outcome = Err(format!("That cannot be imported. {cause} Nothing has changed."));
                    browser::focus(".status");
                }
            },
            Msg::Target(target) => self.target = target,
            Msg::Propose(proposal) => self.proposal = proposal,
            Msg::Confirm => {
                if let Some(proposal) = self.proposal.take() {
                    self.outcome = self.carry_out(store, proposal);
                }
            }
            Msg::Undo => self.outcome = Ok(store.undo()),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.screen(ctx)
    }
}
