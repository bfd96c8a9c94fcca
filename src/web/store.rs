//! The screens' shared handle on saved data.

use crate::catalogue::{GameName, Rules};
use crate::roster::BotName;
use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use yew::Callback;

use super::browser;
use crate::memory::{Backup, Change, Full, Knowledge, Part, Scope, Storage, Vault, Volatile};
use crate::play::SavedGame;

struct Shared {
    vault: RefCell<Vault>,
    denied: bool,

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
        let shared = Shared { vault, denied, asked_to_persist: Cell::new(denied), on_change };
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
        let kept = self.change(|vault, now| vault.add_run(part, change, now));
        self.protect();
        kept
    }

    pub fn import(&self, scope: Scope, backup: &Backup) -> Result<(), Full> {
        self.change(|vault, now| vault.import(scope, backup, now))?;
        self.protect();
        Ok(())
    }

    pub fn reset(&self, scope: Option<Scope>) {
        self.change(|vault, now| vault.reset(scope, now));
    }

    /// Takes back the latest reset, import or run, and says how that went.
    pub fn undo(&self) -> String {
        match self.change(Vault::undo) {
            None => "There is nothing to undo.".to_owned(),
            Some((deed, Ok(()))) => format!("The {} is undone.", deed.name()),
            Some((deed, Err(Full))) => {
                format!("Storage is too full to undo the {}. Nothing has changed.", deed.name())
            }
        }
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
