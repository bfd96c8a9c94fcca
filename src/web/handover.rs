//! What one screen leaves for a later one. It lasts until the tab closes, and is never saved.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use super::lab::Notebook;
use crate::play::SavedGame;

#[derive(Default)]
pub struct Notes {
    /// So that a class can guess, go and play, and come back to check.
    pub notebook: Option<Notebook>,
    /// What became of a run that was cut short by leaving the training room.
    pub interruption: Option<String>,
    /// A way to beat the student, to follow at the table.
    pub winning_line: Option<SavedGame>,
}

#[derive(Clone, Default)]
pub struct Handover(Rc<RefCell<Notes>>);

impl Handover {
    pub fn notes(&self) -> RefMut<'_, Notes> {
        self.0.borrow_mut()
    }
}

impl PartialEq for Handover {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
