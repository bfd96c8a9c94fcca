use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::answer::LabAnswer;
use super::sample::Sample;

/// A piece of work that needs nothing from any other, and so can have a worker to itself.
pub(crate) struct Study {
    pub name: &'static str,
    /// The most memory that it takes, so that large ones are not run side by side.
    pub bytes: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Finding {
    /// What is being worked out, and how much of the work is done, from 0 to 1.
    Progress(String, f64),
    Answer(String, Rc<LabAnswer>),
    Column(String, Rc<[String]>),
    /// A bot's scores against each bot before it, and last its worst case.
    Scores(Vec<f64>),
    Simulated(Sample),
    Done,
}

/// Passes on findings, and as much progress as is worth a message.
pub(crate) struct Reporter<'a> {
    send: &'a mut dyn FnMut(Finding),
    /// The least progress to report.
    step: f64,
    doing: String,
    stage: Range<f64>,
    reported: f64,
}

impl<'a> Reporter<'a> {
    /// A walk through this many slots takes a few milliseconds.
    const SLOTS_PER_REPORT: f64 = 20_000.0;

    pub fn new(slots: usize, send: &'a mut dyn FnMut(Finding)) -> Self {
        let step = Self::SLOTS_PER_REPORT / slots as f64;
        Self { send, step, doing: String::new(), stage: 0.0..0.0, reported: 0.0 }
    }

    /// Begins the stage that takes the work up to `until`.
    pub fn begin(&mut self, doing: &str, until: f64) {
        doing.clone_into(&mut self.doing);
        self.stage = self.stage.end..until;
        self.advance(0.0);
    }

    /// Notes how much of the stage is done.
    pub fn advance(&mut self, fraction: f64) {
        let done = self.stage.start + fraction * (self.stage.end - self.stage.start);
        if fraction == 0.0 || done >= self.reported + self.step {
            self.reported = done;
            self.send(Finding::Progress(self.doing.clone(), done));
        }
    }

    /// Notes that a memoised walk has been through so many starts. The first few do most of its work.
    pub fn walked(&mut self, starts: usize, of: usize) {
        self.advance((starts as f64 / of as f64).sqrt());
    }

    pub fn answer(&mut self, part: &str, answer: LabAnswer) {
        self.send(Finding::Answer(part.to_owned(), Rc::new(answer)));
    }

    pub fn column(&mut self, key: &str, cells: Vec<String>) {
        self.send(Finding::Column(key.to_owned(), cells.into()));
    }

    pub fn send(&mut self, finding: Finding) {
        (self.send)(finding);
    }
}
