//! The lab as a state machine: what each press and each finding changes.

use std::rc::Rc;

use super::experiment::Sample;
use super::link::LabLink;
use super::notes::{AnswerNotes, LabNotes, QuestionNotes, SampleOrigin};
use super::scheduler::{LabStatus, ResultCache, Scheduler};
use super::task::{LabTask, TaskKind};
use crate::catalogue::{AnyPosition, Listed, SolvableGame, with_solvable};
use crate::opponents::BotState;
use crate::session::BotName;
use crate::teaching::lab::{
    AnswerSource, AssumedPlay, CsvExport, Finding, LabQuestion, LabSubject, Measurement,
};
use crate::util::Keyword;

/// A guess with this many results in it was meant for the list of results.
const SHORTEST_LIST: u32 = 3;

/// What this device has under the rules in question.
#[derive(Default)]
pub(crate) struct DeviceData {
    /// For each bot on the ladder.
    pub known: Vec<BotState>,
    /// The last position of each finished game.
    pub endings: Vec<AnyPosition>,
}

/// Each `&str` is a question's id.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LabAction {
    Show(&'static str),
    /// Moves so many questions on, or back.
    Step(isize),
    Arrange(LabLayout),
    Guess(&'static str, String),
    Reveal(&'static str),
    Hide(&'static str),
    RevealAll,
    HideAll,
    TypeResults(&'static str, String),
    UseResults(&'static str, SampleOrigin),
    Simulate {
        question: &'static str,
        games: u32,
        seed: u64,
    },
    ClearResults(&'static str),
    Cancel,
    Resume,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LabLayout {
    OneAtATime,
    Overview,
}

pub(crate) struct LabScreen {
    pub inquiry: LabLink,
    pub layout: LabLayout,
    pub notebook: LabNotes,
    pub questions: Vec<Rc<LabQuestion>>,
    pub(super) sheet: Option<CsvExport>,
    pub(super) bench: Scheduler,
    pub(super) journal: Vec<Measurement>,
}

fn measures(rules: SolvableGame, endings: Vec<AnyPosition>) -> Vec<Measurement> {
    endings
        .into_iter()
        .flat_map(|ending| with_solvable!(rules, game => game.measures(game.narrow(ending))))
        .collect()
}

impl LabScreen {
    pub fn new(
        inquiry: LabLink,
        mut notebook: LabNotes,
        device_data: DeviceData,
        archive: &ResultCache,
    ) -> Self {
        let rules = inquiry.rules;
        notebook.mark(inquiry);
        Self {
            inquiry,
            layout: LabLayout::OneAtATime,
            notebook,
            questions: inquiry.questions().into_iter().map(Rc::new).collect(),
            sheet: with_solvable!(rules, game => game.sheet(inquiry.style)),
            bench: Scheduler::new(rules, device_data.known, archive),
            journal: measures(rules, device_data.endings),
        }
    }

    /// Catches up with what another tab has played or trained.
    pub fn refresh(&mut self, device_data: DeviceData) {
        self.journal = measures(self.inquiry.rules, device_data.endings);
        self.bench.reseat(device_data.known);
    }

    /// The place of the question on show.
    pub fn place(&self) -> usize {
        self.questions.iter().position(|question| Some(question.id) == self.inquiry.question).unwrap_or(0)
    }

    fn entry(&mut self, question: &str) -> &mut QuestionNotes {
        self.notebook.write(self.inquiry.rules, question)
    }

    fn question(&self, id: &str) -> Option<&LabQuestion> {
        self.questions.iter().map(Rc::as_ref).find(|question| question.id == id)
    }

    /// The kind of play, if this question's answer depends on it.
    pub(super) fn style_of(&self, id: &str) -> Option<AssumedPlay> {
        let style = self.inquiry.style;
        self.question(id)
            .filter(|question| question.source == AnswerSource::Study(style.word()))
            .map(|_| style)
    }

    fn take(&mut self, question: &str) -> &mut AnswerNotes {
        let style = self.style_of(question);
        self.entry(question).take(style)
    }

    pub fn is_revealed(&self, question: &LabQuestion) -> bool {
        self.notebook.read(self.inquiry.rules, question.id).take(self.style_of(question.id)).is_revealed
    }

    fn reveal(&mut self, id: &str) {
        let is_list = |(sample, _): (Sample, _)| sample.size() >= SHORTEST_LIST;
        let quantity = self.question(id).and_then(|question| question.quantity);
        let take = self.take(id);
        take.is_revealed = true;
        if quantity.is_some_and(|quantity| is_list(Sample::read(&take.guess, quantity))) {
            let (list, entry) = (std::mem::take(&mut take.guess), self.entry(id));
            entry.typed = format!("{} {list}", entry.typed).trim().to_owned();
            entry.origin = SampleOrigin::Typed;
        }
    }

    pub fn press(&mut self, press: LabAction) {
        let ids: Vec<&str> = self.questions.iter().map(|question| question.id).collect();
        match press {
            LabAction::Show(id) => {
                self.inquiry.question = Some(id);
                self.layout = LabLayout::OneAtATime;
            }
            LabAction::Step(by) => {
                self.inquiry.question = Some(ids[self.place().saturating_add_signed(by).min(ids.len() - 1)]);
            }
            LabAction::Arrange(layout) => self.layout = layout,
            LabAction::Guess(id, guess) => self.take(id).guess = guess,
            LabAction::Reveal(id) => self.reveal(id),
            LabAction::Hide(id) => self.take(id).is_revealed = false,
            LabAction::RevealAll => {
                ids.iter().for_each(|id| self.reveal(id));
                self.layout = LabLayout::Overview;
            }
            LabAction::HideAll => ids.iter().for_each(|id| self.take(id).is_revealed = false),
            LabAction::TypeResults(id, typed) => {
                let entry = self.entry(id);
                entry.typed = typed;
                entry.origin = SampleOrigin::Typed;
            }
            LabAction::UseResults(id, origin) => self.entry(id).origin = origin,
            LabAction::Simulate { question, games, seed } => {
                self.entry(question).origin = SampleOrigin::Simulated;
                self.bench.simulate(TaskKind::Simulation { style: self.inquiry.style, games, seed });
            }
            LabAction::ClearResults(id) => {
                let entry = self.entry(id);
                match std::mem::take(&mut entry.origin) {
                    SampleOrigin::Typed => entry.typed.clear(),
                    SampleOrigin::Journal => {}
                    SampleOrigin::Simulated => self.take(id).simulated = Sample::default(),
                }
            }
            LabAction::Cancel => self.bench.halt(LabStatus::Cancelled),
            LabAction::Resume => self.bench.resume(),
        }
        self.notebook.mark(self.inquiry);
    }

    /// The next task to give a worker, if there is room for it. What is on show comes first, then
    /// what has been revealed, then the download.
    pub fn next_task(&mut self, workers: usize) -> Option<LabTask> {
        let revealed = self.questions.iter().filter(|question| self.is_revealed(question));
        let mut wanted = Vec::new();
        for question in std::iter::once(&self.questions[self.place()]).chain(revealed) {
            match question.source {
                AnswerSource::Ready(_) => {}
                AnswerSource::Study(name) => wanted.push(TaskKind::Study(name.to_owned())),
                AnswerSource::Arena => wanted.extend(BotName::all().map(TaskKind::Arena)),
            }
        }
        let columns = self.sheet.iter().flat_map(|sheet| &sheet.columns);
        wanted.extend(columns.map(|column| TaskKind::Study(column.study.to_owned())));
        self.bench.start(&wanted, workers)
    }

    pub fn is_running(&self, topic: &TaskKind) -> bool {
        self.bench.is_running(topic)
    }

    pub fn receive(&mut self, topic: &TaskKind, finding: Finding, archive: &mut ResultCache) {
        match (topic, finding) {
            _ if !self.is_running(topic) => {}
            (TaskKind::Simulation { style, .. }, Finding::Counts(question, counts)) => {
                let entry = self.entry(&question);
                if entry.origin == SampleOrigin::Simulated {
                    let sample = &mut entry.take(Some(*style)).simulated;
                    (0..).zip(counts).for_each(|(value, games)| sample.add(value, games));
                }
            }
            (_, Finding::Done) => {
                self.bench.record(topic, Finding::Done);
                archive.file(&self.bench);
            }
            (_, finding) => self.bench.record(topic, finding),
        }
    }

    pub fn fail(&mut self) {
        self.bench.halt(LabStatus::Failed);
    }

    pub fn status(&self) -> LabStatus {
        self.bench.status()
    }
}
