//! The screens' shared handle on saved data.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use yew::Callback;

use super::browser;
use crate::memory::Vault;

struct Shared {
    vault: Rc<RefCell<Vault>>,
    is_denied: bool,
    on_change: Callback<()>,
    _other_tabs: EventListener,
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
        let (device, is_denied) = browser::open_device();
        let vault = Rc::new(RefCell::new(Vault::on(device)));
        let (watched, notify) = (vault.clone(), on_change.clone());
        let _other_tabs = EventListener::new(&browser::window(), "storage", move |_| {
            watched.borrow_mut().reload();
            notify.emit(());
        });
        Self { shared: Rc::new(Shared { vault, is_denied, on_change, _other_tabs }), revision: 0 }
    }

    pub fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    pub fn vault(&self) -> Ref<'_, Vault> {
        self.shared.vault.borrow()
    }

    pub fn is_denied(&self) -> bool {
        self.shared.is_denied
    }

    /// Whether everything so far will still be there after a reload.
    pub fn is_saved(&self) -> bool {
        !self.is_denied() && !self.vault().has_unsaved()
    }

    /// Edits saved data, and has every screen redrawn.
    pub fn change<T>(&self, edit: impl FnOnce(&mut Vault) -> T) -> T {
        let outcome = edit(&mut self.shared.vault.borrow_mut());
        self.shared.on_change.emit(());
        outcome
    }
}
