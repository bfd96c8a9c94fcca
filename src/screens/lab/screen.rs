//! The lab as a state machine: what each press and each finding changes.

use std::rc::Rc;

use super::experiment::Sample;
use super::link::Inquiry;
use super::notes::{Entry, Notebook, Origin, Take};
use super::scheduler::{Archive, Status, Workbench};
use super::task::{Task, Topic};
use crate::catalogue::{Listed, Position, Rules, with_game};
use crate::opponents::Known;
use crate::session::BotName;
use crate::teaching::lab::{Finding, Measure, Question, Sheet, Source, Style, Subject};
use crate::util::Keyword;

/// A guess with this many results in it was meant for the list of results.
const SHORTEST_LIST: u32 = 3;

/// What this device has under the rules in question.
#[derive(Default)]
pub(crate) struct Surroundings {
    /// For each bot on the ladder.
    pub known: Vec<Known>,
    /// The last position of each finished game.
    pub endings: Vec<Position>,
}

/// Each `&str` is a question's id.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Press {
    Show(&'static str),
    /// Moves so many questions on, or back.
    Step(isize),
    Arrange(Layout),
    Guess(&'static str, String),
    Reveal(&'static str),
    Hide(&'static str),
    RevealAll,
    HideAll,
    TypeResults(&'static str, String),
    UseResults(&'static str, Origin),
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
pub(crate) enum Layout {
    OneAtATime,
    Overview,
}

pub(crate) struct Lab {
    pub inquiry: Inquiry,
    pub layout: Layout,
    pub notebook: Notebook,
    pub questions: Vec<Rc<Question>>,
    pub(super) sheet: Option<Sheet>,
    pub(super) bench: Workbench,
    pub(super) journal: Vec<Measure>,
}

fn measures(rules: Rules, endings: Vec<Position>) -> Vec<Measure> {
    endings
        .into_iter()
        .flat_map(|ending| with_game!(rules, game => game.measures(game.narrow(ending))))
        .collect()
}

impl Lab {
    pub fn new(
        inquiry: Inquiry,
        mut notebook: Notebook,
        surroundings: Surroundings,
        archive: &Archive,
    ) -> Self {
        let rules = inquiry.rules;
        notebook.mark(inquiry);
        Self {
            inquiry,
            layout: Layout::OneAtATime,
            notebook,
            questions: inquiry.questions().into_iter().map(Rc::new).collect(),
            sheet: with_game!(rules, game => game.sheet(inquiry.style)),
            bench: Workbench::new(rules, surroundings.known, archive),
            journal: measures(rules, surroundings.endings),
        }
    }

    /// Catches up with what another tab has played or trained.
    pub fn refresh(&mut self, surroundings: Surroundings) {
        self.journal = measures(self.inquiry.rules, surroundings.endings);
        self.bench.reseat(surroundings.known);
    }

    /// The place of the question on show.
    pub fn place(&self) -> usize {
        self.questions.iter().position(|question| Some(question.id) == self.inquiry.question).unwrap_or(0)
    }

    fn entry(&mut self, question: &str) -> &mut Entry {
        self.notebook.write(self.inquiry.rules, question)
    }

    fn question(&self, id: &str) -> Option<&Question> {
        self.questions.iter().map(Rc::as_ref).find(|question| question.id == id)
    }

    /// The kind of play, if this question's answer depends on it.
    pub(super) fn style_of(&self, id: &str) -> Option<Style> {
        let style = self.inquiry.style;
        self.question(id).filter(|question| question.source == Source::Study(style.word())).map(|_| style)
    }

    fn take(&mut self, question: &str) -> &mut Take {
        let style = self.style_of(question);
        self.entry(question).take(style)
    }

    pub fn is_revealed(&self, question: &Question) -> bool {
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
            entry.origin = Origin::Typed;
        }
    }

    pub fn press(&mut self, press: Press) {
        let ids: Vec<&str> = self.questions.iter().map(|question| question.id).collect();
        match press {
            Press::Show(id) => {
                self.inquiry.question = Some(id);
                self.layout = Layout::OneAtATime;
            }
            Press::Step(by) => {
                self.inquiry.question = Some(ids[self.place().saturating_add_signed(by).min(ids.len() - 1)]);
            }
            Press::Arrange(layout) => self.layout = layout,
            Press::Guess(id, guess) => self.take(id).guess = guess,
            Press::Reveal(id) => self.reveal(id),
            Press::Hide(id) => self.take(id).is_revealed = false,
            Press::RevealAll => {
                ids.iter().for_each(|id| self.reveal(id));
                self.layout = Layout::Overview;
            }
            Press::HideAll => ids.iter().for_each(|id| self.take(id).is_revealed = false),
            Press::TypeResults(id, typed) => {
                let entry = self.entry(id);
                entry.typed = typed;
                entry.origin = Origin::Typed;
            }
            Press::UseResults(id, origin) => self.entry(id).origin = origin,
            Press::Simulate { question, games, seed } => {
                self.entry(question).origin = Origin::Simulated;
                self.bench.simulate(Topic::Simulation { style: self.inquiry.style, games, seed });
            }
            Press::ClearResults(id) => {
                let entry = self.entry(id);
                match std::mem::take(&mut entry.origin) {
                    Origin::Typed => entry.typed.clear(),
                    Origin::Journal => {}
                    Origin::Simulated => self.take(id).simulated = Sample::default(),
                }
            }
            Press::Cancel => self.bench.halt(Status::Cancelled),
            Press::Resume => self.bench.resume(),
        }
        self.notebook.mark(self.inquiry);
    }

    /// The next task to give a worker, if there is room for it. What is on show comes first, then
    /// what has been revealed, then the download.
    pub fn next_task(&mut self, workers: usize) -> Option<Task> {
        let revealed = self.questions.iter().filter(|question| self.is_revealed(question));
        let mut wanted = Vec::new();
        for question in std::iter::once(&self.questions[self.place()]).chain(revealed) {
            match question.source {
                Source::Ready(_) => {}
                Source::Study(name) => wanted.push(Topic::Study(name.to_owned())),
                Source::Arena => wanted.extend(BotName::all().map(Topic::Arena)),
            }
        }
        let columns = self.sheet.iter().flat_map(|sheet| &sheet.columns);
        wanted.extend(columns.map(|column| Topic::Study(column.study.to_owned())));
        self.bench.start(&wanted, workers)
    }

    pub fn is_running(&self, topic: &Topic) -> bool {
        self.bench.is_running(topic)
    }

    pub fn receive(&mut self, topic: &Topic, finding: Finding, archive: &mut Archive) {
        match (topic, finding) {
            _ if !self.is_running(topic) => {}
            (Topic::Simulation { style, .. }, Finding::Counts(question, counts)) => {
                let entry = self.entry(&question);
                if entry.origin == Origin::Simulated {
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
        self.bench.halt(Status::Failed);
    }

    pub fn status(&self) -> Status {
        self.bench.status()
    }
}
