//! One game at the table, as a pure state machine, with its commentary and its coach.

mod coach;
mod narration;
mod playable;
mod saved;
mod setup;
mod sitting;
#[cfg(test)]
mod tests;

pub(crate) use crate::game::{History, Turn};
pub(crate) use coach::{Advice, Decision, Hint, Review, Verdict};
pub(crate) use narration::Names;
pub(crate) use playable::Playable;
pub(crate) use saved::SavedGame;
pub(crate) use setup::Setup;
pub(crate) use sitting::{Awaiting, Press, Sitting};
