//! What a game gives the lab: questions, the studies that answer them, and the answers as plain data.

mod answer;
mod question;
mod study;
mod style;

pub(crate) use answer::{Answer, Duels, Figure, Hand, Link, Rating, precise};
pub(crate) use question::{Column, Measure, Quantity, Question, Sheet, Source, Subject};
pub(crate) use study::{Finding, Reporter, Study};
pub(crate) use style::Style;
