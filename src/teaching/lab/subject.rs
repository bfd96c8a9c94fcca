use super::assumed_play::AssumedPlay;
use super::question::LabQuestion;
use super::sample::{Observation, Quantity};
use super::study::{Reporter, Study};
use crate::game::{History, Solvable};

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

/// A table to download, put together from the columns that the studies find.
pub(crate) struct CsvExport {
    /// What it lists, such as “hands”.
    pub subject: &'static str,
    pub columns: Vec<CsvColumn>,
}

pub(crate) struct CsvColumn {
    pub heading: &'static str,
    pub study: &'static str,
    pub key: &'static str,
}
