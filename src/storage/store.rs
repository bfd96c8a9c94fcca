//! The one way in to saved data. This file opens it and keeps it up to date; `records` and `transfer` have a
//! file for each of its jobs.

use data_encoding::BASE64_NOPAD;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::device::{Device, TabStorage};
use super::format::Unreadable;
use super::log::{Log, PendingWrite};
use super::tables::Tables;
use super::undo::{SpareCopy, UndoHistory};
use crate::util::random_id;

/// The session's name for a [`ReloadState`].
const TAB: &str = "tab";

/// Few enough that checking them never holds up a tap.
const NOTES_INSPECTED_AT_ONCE: usize = 50;

/// What a page hands on to itself across a reload. It is in the session only while no page is, so a
/// duplicated tab finds none, and becomes a tab of its own.
#[derive(Serialize, Deserialize)]
struct ReloadState {
    number: u64,
    unsaved: Vec<PendingWrite>,
}

/// One tab's access to everything saved. Times are milliseconds since 1970.
pub(crate) struct Store {
    session: TabStorage,
    tab: u64,
    pub(super) log: Log,
    pub(super) tables: Tables,
    pub(super) history: UndoHistory,
    pub(super) spare: SpareCopy,
}

impl Store {
    pub fn on(Device { local, session, clock }: Device) -> Self {
        let session = TabStorage(session);
        let ReloadState { number: tab, unsaved } =
            session.get(TAB).unwrap_or_else(|| ReloadState { number: random_id(), unsaved: Vec::new() });
        session.remove(TAB);
        let mut store = Self {
            log: Log::open(local, clock, unsaved),
            tables: Tables::open(session.clone(), tab),
            history: UndoHistory::open(session.clone(), tab),
            spare: SpareCopy::default(),
            session,
            tab,
        };
        store.history.follow_other_tabs(&store.log);
        store.compact();
        store.retry();
        store
    }

    /// The page is going away, perhaps to be reloaded.
    pub fn leave(&mut self) {
        self.retry();
        if self
            .session
            .set(TAB, &ReloadState { number: self.tab, unsaved: self.log.unsaved.clone() })
            .is_err()
        {
            self.session.set_or_remove(TAB, &ReloadState { number: self.tab, unsaved: Vec::new() });
        }
    }

    /// The page that left has been brought back as it was.
    pub fn come_back(&mut self) {
        self.session.remove(TAB);
        self.reload();
    }

    pub fn random_seed(&self) -> u64 {
        crate::util::random_seed()
    }

    /// Keeps a screen's state for this tab, through a reload. It is packed as the worker's messages are, since
    /// much of it came in them.
    pub fn keep(&self, name: &str, value: &impl Serialize) {
        let packed = postcard::to_allocvec(value).expect("a screen's state is plain data");
        self.session.set_or_remove(name, &BASE64_NOPAD.encode(&packed));
    }

    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        postcard::from_bytes(&BASE64_NOPAD.decode(self.session.get::<String>(name)?.as_bytes()).ok()?).ok()
    }

    /// Catches up with all that other tabs have written.
    pub fn reload(&mut self) {
        self.log.reload();
        self.history.follow_other_tabs(&self.log);
    }

    /// Catches up with other tabs' entries and notes, before adding to them.
    pub(super) fn catch_up(&mut self) {
        if self.log.catch_up() {
            self.history.follow_other_tabs(&self.log);
        }
    }

    /// The same for what must not slow down as keys pile up. Any news that leaves their number the same
    /// can wait for the browser's event.
    pub(super) fn catch_up_quickly(&mut self) {
        if !self.log.index.has_as_many_keys() {
            self.catch_up();
        }
    }

    /// For an idle moment: makes storage smaller, and looks for damage in notes that nothing has read yet.
    pub fn tidy(&mut self) {
        self.reload();
        self.log.inspect_notes(NOTES_INSPECTED_AT_ONCE);
        self.tables.sweep(&mut self.log);
        self.compact();
    }

    fn compact(&mut self) {
        Tables::sweep_idle(&mut self.log);
        self.log.compact();
    }

    pub fn faults(&self) -> impl Iterator<Item = Unreadable> {
        self.log.index.unreadable().map(|(_, fault)| fault)
    }

    pub fn has_unsaved(&self) -> bool {
        !self.log.unsaved.is_empty() || self.tables.has_unsaved()
    }

    /// Tries again to save what storage had no room for.
    pub fn retry(&mut self) {
        if self.has_unsaved() {
            self.catch_up_quickly();
            self.log.sweep();
            self.log.save_unsaved();
            self.tables.save_unsaved(&mut self.log);
        }
    }
}
