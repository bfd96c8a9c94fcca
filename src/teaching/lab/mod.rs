//! What a game gives the lab: questions, the studies that answer them, the answers as plain data, and what
//! real games add to them.

mod answer;
mod assumed_play;
mod code;
mod code_search;
mod mixed_radix;
mod question;
mod sample;
mod study;
mod subject;

pub(crate) use answer::{AnswerLink, Figure, LabAnswer, precise};
pub(crate) use assumed_play::AssumedPlay;
pub(crate) use code::{CodeError, SpokenCode};
pub(crate) use code_search::find_codes;
pub(crate) use mixed_radix::{PackedChoice, Unpacker};
pub(crate) use question::{AnswerSource, ChartKind, GuessPrompt, LabQuestion, QuestionPart};
pub(crate) use sample::{Observation, PartSample, Quantity, Sample, SampleCount};
pub(crate) use study::{Finding, Reporter, Study};
pub(crate) use subject::{CsvColumn, CsvExport, LabSubject};
