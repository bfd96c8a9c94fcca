//! What can be taken back: resets, imports, deletions and training runs.

mod action;
mod diff;
mod history;
mod spare;

pub(crate) use action::{Reversal, UndoAction, UndoDirection, UndoRefusal};
pub(crate) use diff::{BotDiff, Diff};
pub(crate) use history::{UndoEntry, UndoHistory};
pub(crate) use spare::SpareCopy;
