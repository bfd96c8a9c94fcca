//! Taking back a reset, an import or a training run.

mod diff;
mod history;
mod reverse;

pub(crate) use diff::Swap;
pub(crate) use history::{Deed, Deeds};
pub(crate) use reverse::Direction;
#[cfg(test)]
pub(crate) use reverse::Refusal;
