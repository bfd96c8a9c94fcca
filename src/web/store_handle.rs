//! The screens' shared handle on saved data, and the browser's events that it has to follow.

use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use yew::Callback;

use super::browser;
use super::browser::Lasting;
use super::downloads::download_file;
use crate::storage::Vault;

pub const EXPORT_FILE: &str = "femto-matchsticks.json";

/// In milliseconds.
const RETRY_EVERY: u32 = 1_000;
const TIDY_EVERY: u32 = 30_000;

struct Shared {
    vault: RefCell<Vault>,
    lasting: Lasting,
    on_change: Callback<()>,
    /// Another tab's import is a thousand events, which one look will do for.
    is_reload_due: Cell<bool>,
    _listeners: [EventListener; 4],
    _timers: [Interval; 2],
}

impl Shared {
    fn change<T>(&self, edit: impl FnOnce(&mut Vault) -> T) -> T {
        let outcome = edit(&mut self.vault.borrow_mut());
        self.on_change.emit(());
        outcome
    }

    fn reload_soon(self: Rc<Self>) {
        if !self.is_reload_due.replace(true) {
            let reload = move || {
                self.is_reload_due.set(false);
                self.change(Vault::reload);
            };
            Timeout::new(0, reload).forget();
        }
    }

    fn retry(self: Rc<Self>) {
        let was_waiting = self.vault.borrow().has_unsaved();
        self.vault.borrow_mut().retry();
        if was_waiting && !self.vault.borrow().has_unsaved() {
            self.on_change.emit(());
        }
    }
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
        let (device, lasting) = browser::open_device();
        let shared = Rc::new_cyclic(|shared: &Weak<Shared>| {
            let doing = |job: fn(Rc<Shared>)| {
                let shared = shared.clone();
                move || shared.upgrade().into_iter().for_each(job)
            };
            let on = |event, job| {
                let job = doing(job);
                EventListener::new(&browser::window(), event, move |_| job())
            };
            Shared {
                vault: RefCell::new(Vault::on(device)),
                lasting,
                on_change,
                is_reload_due: Cell::new(false),
                _listeners: [
                    on("storage", Shared::reload_soon),
                    on("visibilitychange", Shared::retry),
                    on("pagehide", |shared| shared.vault.borrow_mut().leave()),
                    on("pageshow", |shared| shared.change(Vault::come_back)),
                ],
                _timers: [
                    Interval::new(RETRY_EVERY, doing(Shared::retry)),
                    Interval::new(TIDY_EVERY, doing(|shared| shared.change(Vault::tidy))),
                ],
            }
        });
        Self { shared, revision: 0 }
    }

    pub fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    pub fn vault(&self) -> Ref<'_, Vault> {
        self.shared.vault.borrow()
    }

    pub fn is_denied(&self) -> bool {
        self.shared.lasting == Lasting::Denied
    }

    /// Whether everything so far will still be there when this tab has closed.
    pub fn is_saved(&self) -> bool {
        !self.is_denied() && !self.vault().has_unsaved()
    }

    /// Edits saved data, and has every screen redrawn.
    pub fn change<T>(&self, edit: impl FnOnce(&mut Vault) -> T) -> T {
        self.shared.change(edit)
    }

    pub fn export(&self) {
        let backup = self.change(|vault| {
            vault.reload();
            // A frame may block the download without a word, and then there has been no export.
            if !browser::is_framed() {
                vault.note_export();
            }
            vault.backup()
        });
        download_file(EXPORT_FILE, &backup.to_json());
    }
}
