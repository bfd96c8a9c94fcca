//! What a game gives the lab: questions, the studies that answer them, and the answers as plain data.

mod answer;
mod question;
mod study;
mod style;

pub(crate) use answer::{AnswerLink, Duels, Figure, LabAnswer, RatedItem, ScoredHand, precise};
pub(crate) use question::{
    AnswerSource, CsvColumn, CsvExport, LabQuestion, LabSubject, Measurement, Quantity,
};
pub(crate) use study::{Finding, Reporter, Study};
pub(crate) use style::AssumedPlay;
