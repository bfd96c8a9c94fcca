//! What a class has written in the lab. Each set of rules has a page of its own, so a guess never
//! stands under another pack.

use serde::{Deserialize, Serialize};

use super::experiment::Sample;
use super::link::LabLink;
use crate::catalogue::SolvableGame;
use crate::teaching::lab::AssumedPlay;
use crate::util::Query;

/// After this many, the entry that was written longest ago makes way.
const MOST_ENTRIES: usize = 120;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LabNotes {
    /// What was last on show.
    link: String,
    entries: Vec<(SolvableGame, String, QuestionNotes)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct QuestionNotes {
    pub origin: SampleOrigin,
    /// The class's own results, which can be set beside any kind of play.
    pub typed: String,
    /// `None` where the answer is the same however people play.
    takes: Vec<(Option<AssumedPlay>, AnswerNotes)>,
}

/// What belongs to one answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct AnswerNotes {
    pub guess: String,
    pub is_revealed: bool,
    pub simulated: Sample,
}

/// Where the sample on the chart comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum SampleOrigin {
    #[default]
    Typed,
    Journal,
    Simulated,
}

impl QuestionNotes {
    pub fn take(&mut self, style: Option<AssumedPlay>) -> &mut AnswerNotes {
        let index = self.takes.iter().position(|(played, _)| *played == style).unwrap_or_else(|| {
            self.takes.push((style, AnswerNotes::default()));
            self.takes.len() - 1
        });
        &mut self.takes[index].1
    }
}

impl LabNotes {
    pub fn bookmark(&self) -> Option<LabLink> {
        Query::parse(&self.link).and_then(LabLink::from_query).ok()
    }

    pub(super) fn mark(&mut self, inquiry: LabLink) {
        self.link = inquiry.to_string();
    }

    fn find(&self, rules: SolvableGame, question: &str) -> Option<usize> {
        self.entries.iter().position(|(under, id, _)| *under == rules && id == question)
    }

    pub(super) fn read(&self, rules: SolvableGame, question: &str) -> QuestionNotes {
        self.find(rules, question).map(|index| self.entries[index].2.clone()).unwrap_or_default()
    }

    pub(super) fn write(&mut self, rules: SolvableGame, question: &str) -> &mut QuestionNotes {
        let entry = self.find(rules, question).map(|index| self.entries.remove(index).2).unwrap_or_default();
        self.entries.insert(0, (rules, question.to_owned(), entry));
        self.entries.truncate(MOST_ENTRIES);
        &mut self.entries[0].2
    }
}
