//! The store's everyday jobs, a file each.

mod bots;
mod edit;
mod journal;
mod keyed;
mod puzzles;
mod reverse;
mod runs;
mod space;
mod unfinished;

pub(crate) use edit::Edit;
pub(crate) use keyed::Preference;
pub(crate) use runs::{RunLog, RunOrigin, SaveOutcome};
