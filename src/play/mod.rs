//! One game, as a pure state machine: its set-up, its moves, its commentary and its saved form.

mod narration;
mod saved;
mod setup;
mod sitting;
#[cfg(test)]
mod tests;

pub(crate) use narration::Status;
pub(crate) use saved::{Figures, Played, SavedGame};
pub(crate) use setup::{Opponent, Setup};
pub(crate) use sitting::{Awaiting, Help, Secret, Sitting};
