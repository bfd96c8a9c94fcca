//! Taking back a reset, an import or a training run.

mod diff;
mod history;
mod reverse;

pub(crate) use diff::Diff;
pub(crate) use history::{UndoAction, UndoHistory};
pub(crate) use reverse::UndoDirection;
#[cfg(test)]
pub(crate) use reverse::UndoRefusal;
