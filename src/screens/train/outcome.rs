//! How a run ended, and the words for it.

use serde::{Deserialize, Serialize};

use crate::opponents::training::TrainingPlan;
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum StopCause {
    Finished,
    Stopped,
    OutOfRoom,
    WorkerFailed,
    /// The person left the workshop or the page.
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
    pub fn words(&self, storing: Persistence) -> Message {
        let (student, length) = (self.plan.student.title(), self.plan.counted(self.done));
        let how = match self.cause {
            StopCause::Finished => message!("train-finished", length),
            StopCause::Stopped => message!("train-stopped", length),
            StopCause::OutOfRoom => message!("train-out-of-room", length),
            StopCause::WorkerFailed => message!("train-failed", length),
            StopCause::Left => message!("train-left", student, game = self.plan.rules.name().title(), length),
        };
        let saved = match (self.saved, storing) {
            (RunSaved::Unchanged, _) => message!("train-unchanged"),
            (RunSaved::Scratch, _) => message!("train-untouched", student),
            (RunSaved::Replaced, _) => message!("train-replaced"),
            (RunSaved::Kept, Persistence::Lasting) if self.cause == StopCause::Left => {
                message!("train-was-saved")
            }
            (RunSaved::Kept, Persistence::Lasting) => message!("train-saved"),
            (RunSaved::Kept, Persistence::OnlyInThisTab) => message!("train-unsaved"),
            (RunSaved::Dropped, _) => message!("train-dropped"),
            (RunSaved::Reset, _) => message!("train-reset"),
            (RunSaved::Refused, _) => message!("train-refused"),
        };
        Message::sentences([how, saved])
    }
}
