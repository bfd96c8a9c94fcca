//! The screens' shared handle on saved data, and the browser's events that it has to follow.

use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::{Interval, Timeout};
use yew::{Callback, Properties};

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
    /// Whether the browser has agreed not to erase our storage, once it has been asked on this visit.
    is_persisted: Cell<Option<bool>>,
    has_been_tapped: Cell<bool>,
    has_asked_for_persistence: Cell<bool>,
    /// It is looked at only between screens, so that its notice moves nothing during a game.
    is_export_due: Cell<bool>,
    _listeners: Vec<EventListener>,
    _timers: [Interval; 2],
}

impl SharedStore {
    fn change<T>(self: &Rc<Self>, edit: impl FnOnce(&mut Store) -> T) -> T {
        let outcome = edit(&mut self.data.borrow_mut());
        self.ask_if_due();
        self.on_change.emit(());
        outcome
    }

    /// Once a visit, when there is something to lose. Firefox shows a prompt, so it waits for a tap.
    fn tapped(self: Rc<Self>) {
        self.has_been_tapped.set(true);
        self.ask_if_due();
    }

    fn ask_if_due(self: &Rc<Self>) {
        let may_ask = self.lasting == StorageAccess::Allowed && self.has_been_tapped.get();
        if may_ask && !self.has_asked_for_persistence.get() && self.data.borrow().has_work() {
            self.has_asked_for_persistence.set(true);
            self.clone().ask_for_persistence();
        }
    }

    fn ask_for_persistence(self: Rc<Self>) {
        wasm_bindgen_futures::spawn_local(async move {
            self.is_persisted
                .set(Some(self.lasting.is_persisted().await || browser::request_persistence().await));
            self.on_change.emit(());
        });
    }

    fn weigh_export(self: Rc<Self>) {
        wasm_bindgen_futures::spawn_local(async move {
            let has_much_to_lose = self.data.borrow().is_export_due();
            let is_due = has_much_to_lose && !self.lasting.is_persisted().await;
            if self.is_export_due.replace(is_due) != is_due {
                self.on_change.emit(());
            }
        });
    }

    /// A phone may close a tab that is out of sight without another word.
    fn follow_visibility(self: Rc<Self>) {
        if browser::document().hidden() {
            self.data.borrow_mut().leave()
        } else {
            self.change(Store::come_back)
        }
    }

    fn would_lose_play(&self) -> bool {
        let store = self.data.borrow();
        store.has_unsaved() || self.lasting == StorageAccess::Denied && store.has_work()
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

#[derive(PartialEq, Properties)]
pub struct StoreProps {
    pub store: StoreHandle,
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
            let closing = shared.clone();
            let options = EventListenerOptions::enable_prevent_default();
            let on_close =
                EventListener::new_with_options(&browser::window(), "beforeunload", options, move |event| {
                    if closing.upgrade().is_some_and(|shared| shared.would_lose_play()) {
                        event.prevent_default();
                    }
                });
            SharedStore {
                data: RefCell::new(Store::on(device)),
                lasting,
                on_change,
                is_reload_due: Cell::new(false),
                is_nearly_full: Cell::new(false),
                keys_measured: Cell::new(None),
                is_persisted: Cell::new(None),
                has_been_tapped: Cell::new(false),
                has_asked_for_persistence: Cell::new(false),
                is_export_due: Cell::new(false),
                _listeners: vec![
                    on_close,
                    on("click", SharedStore::tapped),
                    on("hashchange", SharedStore::weigh_export),
                    on("storage", SharedStore::reload_soon),
                    on("visibilitychange", SharedStore::follow_visibility),
                    on("pagehide", |shared| shared.data.borrow_mut().leave()),
                    on("pageshow", |shared| shared.change(Store::come_back)),
                ],
                _timers: [
                    Interval::new(RETRY_EVERY, doing(SharedStore::retry)),
                    Interval::new(TIDY_EVERY, doing(SharedStore::tidy)),
                ],
            }
        });
        shared.clone().weigh_export();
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

    pub fn is_persisted(&self) -> Option<bool> {
        self.shared.is_persisted.get()
    }

    pub fn ask_for_persistence(&self) {
        self.shared.clone().ask_for_persistence();
    }

    /// Whether the browser may erase more than a person would care to lose.
    pub fn is_export_due(&self) -> bool {
        self.shared.is_export_due.get() && self.read().is_export_due()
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
