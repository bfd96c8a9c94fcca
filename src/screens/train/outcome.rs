//! How a run ended, and the words for it.

use serde::{Deserialize, Serialize};

use crate::opponents::training::Plan;
use crate::util::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cause {
    Finished,
    Stopped,
    OutOfRoom,
    WorkerFailed,
    /// The person left the room or the page.
    Left,
}

/// What became of what it learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Fate {
    Unchanged,
    Kept,
    Dropped,
    Refused,
}

/// Whether what this tab has kept has reached storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storing {
    Lasting,
    OnlyInThisTab,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub plan: Plan,
    pub cause: Cause,
    pub done: u32,
    pub fate: Fate,
}

impl Outcome {
    pub fn words(&self, storing: Storing) -> String {
        let (student, length) = (self.plan.student.title(), counted(self.done, self.plan.unit()));
        let how = match self.cause {
            Cause::Finished => "Finished".to_owned(),
            Cause::Stopped => "Stopped".to_owned(),
            Cause::OutOfRoom => "Storage has no room for more, so it stopped".to_owned(),
            Cause::WorkerFailed => "It could not go on, and stopped".to_owned(),
            Cause::Left => {
                format!("You left the room, so {student}’s {} run stopped", self.plan.rules.name().title())
            }
        };
        let fate = match (self.fate, storing) {
            (Fate::Unchanged, _) => "Nothing has changed.",
            (Fate::Kept, Storing::Lasting) if self.cause == Cause::Left => "What it had learned was saved.",
            (Fate::Kept, Storing::Lasting) => "What it learned is saved.",
            (Fate::Kept, Storing::OnlyInThisTab) => {
                "What it learned could not be stored, and only this tab has it."
            }
            (Fate::Dropped, _) => "The student was reset or replaced meanwhile, so this run was dropped.",
            (Fate::Refused, _) => "Another tab has changed its network meanwhile, so this run is not saved.",
        };
        format!("{how} after {length}. {fate}")
    }
}
