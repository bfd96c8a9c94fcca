//! The lab as a state machine: presses and findings go in, and cards to draw come out.

use std::rc::Rc;

use super::experiment::Sample;
use super::notebook::{Entry, Origin};
use super::workbench::Workbench;
use super::{Archive, Experiment, Histogram, Inquiry, Notebook, Status, Task, Topic};
use crate::catalogue::{Listed, Position, with_game};
use crate::game::Keyword;
use crate::numbers::counted;
use crate::questions::{Answer, Finding, Measure, Quantity, Question, Sheet, Source, Subject};
use crate::roster::{BotName, Known};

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
    UseJournal(&'static str),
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

/// A question as it stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub question: Rc<Question>,
    pub guess: String,
    pub shown: Shown,
    pub experiment: Option<Experiment>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shown {
    Hidden,
    Awaited,
    /// The work stopped before it got this far.
    Abandoned,
    Answer(Rc<Answer>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Download {
    Sheet,
    Arena,
}

pub(crate) struct Lab {
    pub inquiry: Inquiry,
    pub layout: Layout,
    pub notebook: Notebook,
    pub questions: Vec<Rc<Question>>,
    sheet: Option<Sheet>,
    bench: Workbench,
    journal: Vec<Measure>,
}

impl Lab {
    pub fn new(
        inquiry: Inquiry,
        mut notebook: Notebook,
        surroundings: Surroundings,
        archive: &Archive,
    ) -> Self {
        let rules = inquiry.rules;
        let measures = |ending| with_game!(rules, game => game.measures(game.narrow(ending)));
        notebook.mark(inquiry);
        Self {
            inquiry,
            layout: Layout::OneAtATime,
            notebook,
            questions: inquiry.questions().into_iter().map(Rc::new).collect(),
            sheet: with_game!(rules, game => game.sheet(inquiry.style)),
            bench: Workbench::new(rules, surroundings.known, archive),
            journal: surroundings.endings.into_iter().flat_map(measures).collect(),
        }
    }

    /// The place of the question on show.
    pub fn place(&self) -> usize {
        self.questions.iter().position(|question| Some(question.id) == self.inquiry.question).unwrap_or(0)
    }

    fn entry(&mut self, question: &str) -> &mut Entry {
        self.notebook.write(self.inquiry.rules, question)
    }

    pub fn is_revealed(&self, question: &Question) -> bool {
        self.notebook.read(self.inquiry.rules, question.id).is_revealed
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
            Press::Guess(id, guess) => self.entry(id).guess = guess,
            Press::Reveal(id) => self.entry(id).is_revealed = true,
            Press::Hide(id) => self.entry(id).is_revealed = false,
            Press::RevealAll => {
                ids.iter().for_each(|id| self.entry(id).is_revealed = true);
                self.layout = Layout::Overview;
            }
            Press::HideAll => ids.iter().for_each(|id| self.entry(id).is_revealed = false),
            Press::TypeResults(id, typed) => {
                let entry = self.entry(id);
                entry.typed = typed;
                entry.origin = Origin::Typed;
            }
            Press::UseJournal(id) => self.entry(id).origin = Origin::Journal,
            Press::Simulate { question, games, seed } => {
                self.entry(question).origin = Origin::Simulated;
                self.bench.simulate(Topic::Simulation { style: self.inquiry.style, games, seed });
            }
            Press::ClearResults(id) => {
                let entry = self.entry(id);
                match std::mem::take(&mut entry.origin) {
                    Origin::Typed => entry.typed.clear(),
                    Origin::Journal => {}
                    Origin::Simulated => entry.simulated.clear(),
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
                    let sample = entry.simulated(*style);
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

    pub fn card(&self, question: &Rc<Question>) -> Card {
        let mut entry = self.notebook.read(self.inquiry.rules, question.id);
        let shown = if entry.is_revealed { self.answer(question) } else { Shown::Hidden };
        let chances = if let Shown::Answer(answer) = &shown { &answer.chances[..] } else { &[] };
        let experiment =
            question.quantity.map(|quantity| self.experiment(question.id, quantity, &mut entry, chances));
        Card { question: question.clone(), guess: entry.guess, shown, experiment }
    }

    fn answer(&self, question: &Question) -> Shown {
        let found = match &question.source {
            Source::Ready(answer) => Some(answer.clone()),
            Source::Study(name) => self.bench.answer(name, question.id),
            Source::Arena => self.bench.arena().map(|results| Rc::new(results.answer())),
        };
        match found {
            Some(answer) => Shown::Answer(answer),
            None if matches!(self.status(), Status::Solving(..)) => Shown::Awaited,
            None => Shown::Abandoned,
        }
    }

    fn experiment(&self, id: &str, quantity: Quantity, entry: &mut Entry, chances: &[f64]) -> Experiment {
        let journal: Sample = self
            .journal
            .iter()
            .filter(|measure| measure.question == id)
            .map(|measure| measure.value)
            .collect();
        let typed = Sample::read(&entry.typed);
        let (sample, whose) = match entry.origin {
            Origin::Typed => (typed.clone().unwrap_or_default(), "of yours"),
            Origin::Journal => (journal.clone(), "on this device"),
            Origin::Simulated => (entry.simulated(self.inquiry.style).clone(), "simulated"),
        };
        let caption = format!("{} {whose}", counted(sample.size(), quantity.unit));
        Experiment {
            typed: entry.typed.clone(),
            error: typed.err(),
            journal: (journal.size() > 0).then(|| counted(journal.size(), quantity.unit)),
            is_simulating: self.bench.is_simulating(),
            histogram: Histogram::new(quantity.name, chances, &sample, caption),
        }
    }

    /// Each download's button, and whether it is ready.
    pub fn downloads(&self) -> Vec<(Download, &'static str, bool)> {
        let sheet = self
            .sheet
            .iter()
            .map(|sheet| (Download::Sheet, sheet.button, self.bench.columns(sheet).is_some()));
        sheet.chain([(Download::Arena, "Download arena", self.bench.arena().is_some())]).collect()
    }

    /// A file's name and text.
    pub fn file(&self, download: Download) -> Option<(&'static str, String)> {
        match download {
            Download::Sheet => {
                self.sheet.as_ref().and_then(|sheet| Some((sheet.file, self.bench.csv(sheet)?)))
            }
            Download::Arena => Some(("arena.csv", self.bench.arena()?.to_csv())),
        }
    }
}
