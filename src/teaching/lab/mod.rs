//! What a game gives the lab: questions, the studies that answer them, the answers as plain data, and what
//! real games add to them.

mod code;
mod code_search;
mod question;
mod sample;
mod subject;

pub(crate) use code::{CodeError, PackedChoice, SpokenCode, Unpacker};
pub(crate) use code_search::find_codes;
pub(crate) use question::{
    AnswerLink, AnswerSource, AssumedPlay, ChartKind, Figure, GuessPrompt, LabAnswer, LabQuestion,
    QuestionPart, precise,
};
pub(crate) use sample::{Observation, PartSample, Quantity, Sample, SampleCount};
pub(crate) use subject::{CsvColumn, CsvExport, Finding, LabSubject, Reporter, ResultColumns, Study};
