//! What a game supplies to the lab, and how its long studies report.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::question::{AssumedPlay, LabAnswer, LabQuestion};
use super::sample::{Observation, Quantity, Sample};
use crate::game::{History, Solvable};
use crate::words::Message;

/// A game that can be investigated. One whose answers are all instant, and owe nothing to luck, needs only
/// its questions.
pub(crate) trait LabSubject: Solvable {
    /// In the order of a lesson.
    fn questions(self, play: AssumedPlay) -> Vec<LabQuestion>;

    /// The long work behind the questions and the export, most useful first.
    fn studies(self) -> Vec<Study> {
        Vec::new()
    }

    /// Does one of the [`studies`](Self::studies), given its name.
    fn investigate(self, study: &str, _: &mut Reporter) {
        unreachable!("there is no study called {study}");
    }

    fn export(self, _: AssumedPlay) -> Option<CsvExport> {
        None
    }

    /// The numbers that a class can note about each game. With none, the lab collects no results.
    fn quantities(self) -> Vec<Quantity> {
        Vec::new()
    }

    /// What a finished game adds to each chart.
    fn observe(self, _: &History<Self>) -> Vec<Observation> {
        Vec::new()
    }

    /// The columns of `Download results` that only a whole game can fill. Given no game, they are blank.
    fn result_details(self, _: Option<&History<Self>>) -> Vec<(&'static str, String)> {
        Vec::new()
    }
}

/// The columns of a class's results, as they are pasted and downloaded.
pub(crate) struct ResultColumns {
    pub quantities: Vec<Quantity>,
    /// The headings of the [details](LabSubject::result_details).
    pub details: Vec<&'static str>,
}

impl ResultColumns {
    pub fn of(game: impl LabSubject) -> Self {
        let details = game.result_details(None).into_iter().map(|(heading, _)| heading).collect();
        Self { quantities: game.quantities(), details }
    }
}

/// A table to download, put together from the columns that the studies find.
pub(crate) struct CsvExport {
    /// What it lists, for the file's name.
    pub subject: &'static str,
    pub button: Message,
    pub columns: Vec<CsvColumn>,
}

pub(crate) struct CsvColumn {
    pub heading: &'static str,
    pub study: &'static str,
    pub key: &'static str,
}

/// A piece of work that needs nothing from any other, and so can have a worker to itself.
pub(crate) struct Study {
    pub name: &'static str,
    /// The most memory that it takes, so that large ones are not run side by side.
    pub bytes: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Finding {
    /// What is being worked out, and how much of the work is done, from 0 to 1.
    Progress(Message, f64),
    Answer(String, Rc<LabAnswer>),
    Column(String, Rc<[String]>),
    /// A bot's scores against each entrant before it, and last its worst case.
    Scores(Vec<f64>),
    Simulated(Sample),
    Done,
}

/// Passes on findings, and as much progress as is worth a message.
pub(crate) struct Reporter<'a> {
    send: &'a mut dyn FnMut(Finding),
    /// The least progress to report.
    step: f64,
    doing: Message,
    stage: Range<f64>,
    reported: f64,
}

impl<'a> Reporter<'a> {
    /// A walk through this many slots takes up to a tenth of a second. Each report redraws the lab, on a core that
    /// the walks could use.
    const SLOTS_PER_REPORT: f64 = 100_000.0;

    pub fn new(slots: usize, send: &'a mut dyn FnMut(Finding)) -> Self {
        let step = Self::SLOTS_PER_REPORT / slots as f64;
        Self { send, step, doing: Message::EMPTY, stage: 0.0..0.0, reported: 0.0 }
    }

    /// Begins the stage that takes the work up to `until`.
    pub fn begin(&mut self, doing: Message, until: f64) {
        self.doing = doing;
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
