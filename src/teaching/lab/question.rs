//! The questions that a game puts in the lab.

use std::rc::Rc;

use super::answer::{Figure, LabAnswer};
use super::study::{Reporter, Study};
use super::style::AssumedPlay;
use crate::game::Solvable;

/// A game that can be investigated.
pub(crate) trait LabSubject: Solvable {
    /// The ways of playing that its answers can assume. None, if no answer depends on one.
    fn styles(self) -> &'static [AssumedPlay];

    /// In the order of a lesson.
    fn questions(self, style: AssumedPlay) -> Vec<LabQuestion>;

    /// The long work behind the questions and the sheet, most useful first.
    fn studies(self) -> Vec<Study>;

    /// Does one of the [`studies`](Self::studies), given its name.
    fn investigate(self, study: &str, reporter: &mut Reporter);

    fn sheet(self, style: AssumedPlay) -> Option<CsvExport>;

    /// What a finished game adds to the sample of each question that has one.
    fn measures(self, ending: Self::Position) -> Vec<Measurement>;

    /// A picture to go with the rules.
    fn illustration(self) -> Option<Figure>;
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LabQuestion {
    /// Its name in links, and the key of its answer.
    pub id: &'static str,
    /// For the list of questions.
    pub label: &'static str,
    pub title: &'static str,
    /// What the answer takes for granted.
    pub assumption: String,
    /// Something to look at while guessing.
    pub prompt: Option<Figure>,
    pub footnote: Option<&'static str>,
    /// What is measured, if real games can be set beside the answer.
    pub quantity: Option<Quantity>,
    pub source: AnswerSource,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Quantity {
    pub name: &'static str,
    /// What has a value of it, such as “game”.
    pub unit: &'static str,
    /// No game can give less, or more.
    pub least: u32,
    pub most: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnswerSource {
    /// It takes no time to work out.
    Ready(Rc<LabAnswer>),
    Study(&'static str),
    /// The lab's own matches between the bots.
    Arena,
}

impl LabQuestion {
    pub fn new(id: &'static str, label: &'static str, title: &'static str, source: AnswerSource) -> Self {
        Self {
            id,
            label,
            title,
            assumption: String::new(),
            prompt: None,
            footnote: None,
            quantity: None,
            source,
        }
    }

    pub fn assuming(self, assumption: impl Into<String>) -> Self {
        Self { assumption: assumption.into(), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Measurement {
    pub question: &'static str,
    pub value: u32,
}

/// A table to download, put together from the columns that the studies find.
pub(crate) struct CsvExport {
    pub button: &'static str,
    pub file: &'static str,
    pub columns: Vec<CsvColumn>,
}

pub(crate) struct CsvColumn {
    pub heading: &'static str,
    pub study: &'static str,
    pub key: &'static str,
}
