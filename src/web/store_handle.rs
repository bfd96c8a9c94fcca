//! The screens' shared handle on saved data, and the browser's events that it has to follow.

use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use yew::Callback;

use super::browser;
use super::browser::StorageAccess;
use super::downloads::{dated_name, download_file};
use crate::storage::Store;

/// In milliseconds.
const RETRY_EVERY: u32 = 1_000;
const TIDY_EVERY: u32 = 30_000;

struct SharedStore {
    data: RefCell<Store>,
    lasting: StorageAccess,
    on_change: Callback<()>,
    /// Another tab's import is a thousand events, which one look will do for.
    is_reload_due: Cell<bool>,
    /// Measuring takes a look at every key, so it is done at a tick, when their number has changed.
    is_nearly_full: Cell<bool>,
    keys_measured: Cell<Option<usize>>,
    has_asked_for_persistence: Cell<bool>,
    _listeners: [EventListener; 4],
    _timers: [Interval; 2],
}

impl SharedStore {
    fn change<T>(&self, edit: impl FnOnce(&mut Store) -> T) -> T {
        let outcome = edit(&mut self.data.borrow_mut());
        self.ask_for_persistence();
        self.on_change.emit(());
        outcome
    }

    /// Once, as soon as there is something to lose.
    fn ask_for_persistence(&self) {
        let mut store = self.data.borrow_mut();
        let is_due = self.lasting == StorageAccess::Allowed && store.has_work();
        if is_due && !self.has_asked_for_persistence.replace(true) && store.note_persistence_asked() {
            wasm_bindgen_futures::spawn_local(async { _ = browser::request_persistence().await });
        }
    }

    fn reload_soon(self: Rc<Self>) {
        if !self.is_reload_due.replace(true) {
            let reload = move || {
                self.is_reload_due.set(false);
                self.change(Store::reload);
            };
            Timeout::new(0, reload).forget();
        }
    }

    fn tidy(self: Rc<Self>) {
        self.keys_measured.set(None);
        self.change(Store::tidy);
    }

    fn retry(self: Rc<Self>) {
        let was_waiting = self.data.borrow().has_unsaved();
        self.data.borrow_mut().retry();
        let has_saved = was_waiting && !self.data.borrow().has_unsaved();
        let was_nearly_full = self.is_nearly_full.get();
        let keys = Some(self.data.borrow().key_count());
        if self.keys_measured.replace(keys) != keys {
            self.is_nearly_full.set(self.data.borrow().is_nearly_full());
        }
        if has_saved || was_nearly_full != self.is_nearly_full.get() {
            self.on_change.emit(());
        }
    }
}

#[derive(Clone)]
pub struct StoreHandle {
    shared: Rc<SharedStore>,
    /// Differs after each change, which is what makes Yew redraw the screens.
    revision: u32,
}

impl PartialEq for StoreHandle {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

impl StoreHandle {
    pub fn open(on_change: Callback<()>) -> Self {
        let (device, lasting) = browser::open_device();
        let shared = Rc::new_cyclic(|shared: &Weak<SharedStore>| {
            let doing = |job: fn(Rc<SharedStore>)| {
                let shared = shared.clone();
                move || shared.upgrade().into_iter().for_each(job)
            };
            let on = |event, job| {
                let job = doing(job);
                EventListener::new(&browser::window(), event, move |_| job())
            };
            SharedStore {
                data: RefCell::new(Store::on(device)),
                lasting,
                on_change,
                is_reload_due: Cell::new(false),
                is_nearly_full: Cell::new(false),
                keys_measured: Cell::new(None),
                has_asked_for_persistence: Cell::new(false),
                _listeners: [
                    on("storage", SharedStore::reload_soon),
                    on("visibilitychange", SharedStore::retry),
                    on("pagehide", |shared| shared.data.borrow_mut().leave()),
                    on("pageshow", |shared| shared.change(Store::come_back)),
                ],
                _timers: [
                    Interval::new(RETRY_EVERY, doing(SharedStore::retry)),
                    Interval::new(TIDY_EVERY, doing(SharedStore::tidy)),
                ],
            }
        });
        Self { shared, revision: 0 }
    }

    pub fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    pub fn read(&self) -> Ref<'_, Store> {
        self.shared.data.borrow()
    }

    pub fn is_denied(&self) -> bool {
        self.shared.lasting == StorageAccess::Denied
    }

    /// Whether everything so far will still be there when this tab has closed.
    pub fn is_saved(&self) -> bool {
        !self.is_denied() && !self.read().has_unsaved()
    }

    pub fn is_nearly_full(&self) -> bool {
        self.shared.is_nearly_full.get()
    }

    /// Edits saved data, and has every screen redrawn.
    pub fn change<T>(&self, edit: impl FnOnce(&mut Store) -> T) -> T {
        self.shared.change(edit)
    }

    /// Downloads everything, and returns the file's name.
    pub fn export(&self) -> String {
        let export = self.change(|store| {
            store.reload();
            // A frame may block the download without a word, and then there has been no export.
            if !browser::is_framed() {
                store.note_export();
            }
            store.export()
        });
        let name = dated_name("femto-matchsticks", "json");
        download_file(&name, &export.to_json());
        name
    }
}
