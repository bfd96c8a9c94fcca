//! The screens' shared handle on saved data.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use yew::Callback;

use super::browser;
use crate::bot::BotName;
use crate::game::{GameName, Rules};
use crate::memory::{Backup, Change, Full, Knowledge, Part, Scope, Storage, Undo, Vault, Volatile};
use crate::play::SavedGame;

struct Shared {
    vault: RefCell<Vault>,
    denied: bool,
    /// The way back, and what it takes back. It lives only as long as the tab.
    undo: RefCell<Option<(Undo, &'static str)>>,
    asked_to_persist: Cell<bool>,
    on_change: Callback<()>,
}

#[derive(Clone)]
pub struct Store {
    shared: Rc<Shared>,
    /// Differs after each change, which is what makes Yew redraw the screens.
    revision: u32,
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

impl Store {
    pub fn open(on_change: Callback<()>) -> Self {
        let local = browser::open_storage();
        let denied = local.is_none();
        let storage =
            local.map_or_else(|| Rc::new(Volatile::default()) as Rc<dyn Storage>, |local| Rc::new(local));
        let vault = RefCell::new(Vault::open(storage, browser::tab_number(), browser::now()));
        let shared = Shared {
            vault,
            denied,
            undo: RefCell::default(),
            asked_to_persist: Cell::new(denied),
            on_change,
        };
        Self { shared: Rc::new(shared), revision: 0 }
    }

    pub fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    pub fn vault(&self) -> Ref<'_, Vault> {
        self.shared.vault.borrow()
    }

    pub fn is_denied(&self) -> bool {
        self.shared.denied
    }

    /// Whether everything so far will still be there after a reload.
    pub fn is_saved(&self) -> bool {
        !self.is_denied() && !self.vault().has_unsaved()
    }

    pub fn knowledge(&self, bot: BotName, rules: Rules) -> Knowledge {
        self.vault().memories().get(Part { bot, rules })
    }

    fn change<T>(&self, edit: impl FnOnce(&mut Vault, u64) -> T) -> T {
        let outcome = edit(&mut self.shared.vault.borrow_mut(), browser::now());
        self.shared.on_change.emit(());
        outcome
    }

    fn protect(&self) {
        if !self.vault().memories().is_empty() && !self.shared.asked_to_persist.replace(true) {
            browser::request_persistence();
        }
    }

    pub fn reload(&self) {
        self.change(|vault, _| vault.reload());
    }

    pub fn save_game(&self, game: GameName, saved: SavedGame) {
        self.change(|vault, now| vault.save_game(game, saved, now));
    }

    /// Adds something that happened just now.
    pub fn add(&self, part: Part, change: Change) {
        self.change(|vault, now| {
            vault.reload();
            vault.add(part, Change { epoch: vault.epoch(part), ..change }, now);
        });
        self.protect();
    }

    pub fn freeze(&self, part: Part, frozen: bool) {
        self.add(part, Change { frozen: Some(frozen), ..Change::default() });
    }

    /// Keeps a run's result, and says whether it could: not if the student was reset meanwhile.
    pub fn add_run(&self, part: Part, change: Change) -> bool {
        let undo = self.change(|vault, now| vault.add_undoably(part, change, now));
        self.protect();
        undo.map(|undo| self.offer_undo(undo, Self::RUN)).is_some()
    }

    pub fn import(&self, scope: Scope, backup: &Backup) -> Result<(), Full> {
        self.offer_undo(self.change(|vault, now| vault.replace(scope, backup, now))?, "import");
        self.protect();
        Ok(())
    }

    /// Forgets a scope, or with `None` only what cannot be read.
    pub fn reset(&self, scope: Option<Scope>) {
        let undo = self.change(|vault, now| {
            let reset = scope.and_then(|scope| vault.replace(scope, &Backup::default(), now).ok());
            if matches!(scope, None | Some(Scope::All)) {
                Some(vault.discard_unreadable(reset))
            } else {
                reset
            }
        });
        undo.into_iter().for_each(|undo| self.offer_undo(undo, "reset"));
    }

    pub const RUN: &str = "training run";

    fn offer_undo(&self, undo: Undo, of: &'static str) {
        self.shared.undo.replace(Some((undo, of)));
        self.shared.on_change.emit(());
    }

    /// What an undo would take back, if anything.
    pub fn undoable(&self) -> Option<&'static str> {
        self.shared.undo.borrow().as_ref().filter(|(undo, _)| self.vault().can_undo(undo)).map(|(_, of)| *of)
    }

    /// Takes back the last reset, import or run, and says how that went.
    pub fn undo(&self) -> String {
        let Some((undo, of)) = self.shared.undo.take() else { return "There is nothing to undo.".to_owned() };
        if self.change(|vault, now| vault.undo(&undo, now)).is_ok() {
            return format!("The {of} is undone.");
        }
        self.offer_undo(undo, of);
        format!("Storage is too full to undo the {of}. Nothing has changed.")
    }

    pub fn export(&self) {
        let json = self.change(|vault, now| {
            vault.reload();
            vault.shelf().note_export(now);
            vault.backup().to_json()
        });
        browser::download("femto-matchsticks.json", &json);
    }
}
