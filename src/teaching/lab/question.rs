//! The questions that a game puts in the lab.

use std::rc::Rc;

use super::answer::{Answer, Figure};
use super::study::{Reporter, Study};
use super::style::Style;
use crate::game::Game;

/// A game that can be investigated.
pub(crate) trait Subject: Game {
    /// The ways of playing that its answers can assume. None, if no answer depends on one.
    fn styles(self) -> &'static [Style];

    /// In the order of a lesson.
    fn questions(self, style: Style) -> Vec<Question>;

    /// The long work behind the questions and the sheet, most useful first.
    fn studies(self) -> Vec<Study>;

    /// Does one of the [`studies`](Self::studies), given its name.
    fn investigate(self, study: &str, reporter: &mut Reporter);

    fn sheet(self, style: Style) -> Option<Sheet>;

    /// What a finished game adds to the sample of each question that has one.
    fn measures(self, ending: Self::Position) -> Vec<Measure>;

    /// A picture to go with the rules.
    fn illustration(self) -> Option<Figure>;
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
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
    pub source: Source,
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
pub(crate) enum Source {
    /// It takes no time to work out.
    Ready(Rc<Answer>),
    Study(&'static str),
    /// The lab's own matches between the bots.
    Arena,
}

impl Question {
    pub fn new(id: &'static str, label: &'static str, title: &'static str, source: Source) -> Self {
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
pub(crate) struct Measure {
    pub question: &'static str,
    pub value: u32,
}

/// A table to download, put together from the columns that the studies find.
pub(crate) struct Sheet {
    pub button: &'static str,
    pub file: &'static str,
    pub columns: Vec<Column>,
}

pub(crate) struct Column {
    pub heading: &'static str,
    pub study: &'static str,
    pub key: &'static str,
}
