//! How a run ended, and the words for it.

use serde::{Deserialize, Serialize};

use crate::opponents::training::TrainingPlan;
use crate::util::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum StopCause {
    Finished,
    Stopped,
    OutOfRoom,
    WorkerFailed,
    /// The person left the room or the page.
    Left,
}

/// What became of what it learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RunSaved {
    Unchanged,
    /// It taught a scratch memory, which can still be kept.
    Scratch,
    Kept,
    /// The student was reset or replaced during the run.
    Dropped,
    /// It was saved, and the student has since been reset or replaced.
    Reset,
    /// It was saved, and another tab has since saved a network over it.
    Replaced,
    /// Another tab saved a network first.
    Refused,
}

/// Whether what this tab has kept has reached storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Persistence {
    Lasting,
    OnlyInThisTab,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunOutcome {
    pub plan: TrainingPlan,
    pub cause: StopCause,
    pub done: u32,
    pub saved: RunSaved,
}

impl RunOutcome {
    pub fn words(&self, storing: Persistence) -> String {
        let (student, length) = (self.plan.student.title(), counted(self.done, self.plan.unit()));
        let how = match self.cause {
            StopCause::Finished => "Finished".to_owned(),
            StopCause::Stopped => "Stopped".to_owned(),
            StopCause::OutOfRoom => "Storage has no room for more, so it stopped".to_owned(),
            StopCause::WorkerFailed => "It could not go on, and stopped".to_owned(),
            StopCause::Left => {
                format!("You left the room, so {student}’s {} run stopped", self.plan.rules.name().title())
            }
        };
        let saved = match (self.saved, storing) {
            (RunSaved::Unchanged, _) => "Nothing has changed.",
            (RunSaved::Scratch, _) => &format!("Your own {student} is untouched."),
            (RunSaved::Replaced, _) => "Another tab has since replaced the network that it saved.",
            (RunSaved::Kept, Persistence::Lasting) if self.cause == StopCause::Left => {
                "What it had learned was saved."
            }
            (RunSaved::Kept, Persistence::Lasting) => "What it learned is saved.",
            (RunSaved::Kept, Persistence::OnlyInThisTab) => {
                "What it learned could not be stored, and only this tab has it."
            }
            (RunSaved::Dropped, _) => "The student was reset or replaced meanwhile, so this run was dropped.",
            (RunSaved::Reset, _) => "The student has since been reset or replaced.",
            (RunSaved::Refused, _) => {
                "Another tab has changed its network meanwhile, so this run is not saved."
            }
        };
        format!("{how} after {length}. {saved}")
    }
}
