//! The lab as a state machine: what each press and each finding changes.

use std::rc::Rc;

use super::class::{ClassResults, ResultsBatch, observe};
use super::link::LabLink;
use super::notes::{AnswerKey, LabNotes, SampleSource};
use super::paste::{PasteReading, PastedTable};
use super::scheduler::{LabStatus, LabTask, ResultCache, Scheduler, TaskKind};
use crate::catalogue::{Listed, SolvableGame, with_solvable};
use crate::game::Game;
use crate::opponents::BotState;
use crate::session::BotName;
use crate::storage::{BotKey, Store, StoredClassEntry};
use crate::teaching::lab::{
    AnswerSource, AssumedPlay, CsvExport, Finding, LabQuestion, LabSubject, ResultColumns, Sample,
};
use crate::words::Message;

/// The sample from this device is of so many of its latest games, so that the lab opens at once.
const MOST_JOURNAL_GAMES: usize = 1_000;

/// Each `&str` is a question's id.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LabAction {
    Show(&'static str),
    /// Moves so many questions on, or back.
    Step(isize),
    Arrange(LabLayout),
    Assume(AssumedPlay),
    Reveal(&'static str),
    Hide(&'static str),
    RevealAll,
    HideAll,
    ChartSample(SampleSource),
    Simulate {
        games: u32,
        seed: u64,
    },
    ClearSimulated(AssumedPlay),
    Cancel,
    Resume,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LabLayout {
    OneAtATime,
    Overview,
}

/// What the results box knows, beside its text in the notes.
#[derive(Default)]
pub(super) struct ResultsBox {
    /// Of the text in the box.
    pub reading: PasteReading,
    /// The table in the box, if it could mean two things, and its text.
    pub doubtful: Option<(PastedTable, String)>,
    pub is_grid_open: bool,
    /// The class's sample with what is being typed, and what that adds.
    pub typed: Option<(Sample, ResultsBatch)>,
    /// The id of the entry that the box was last emptied into, and the remarks on it.
    pub last_added: (Option<u64>, Message),
    pub is_after_codes: bool,
    pub is_too_long: bool,
}

pub(crate) struct LabScreen {
    pub link: LabLink,
    pub layout: LabLayout,
    pub notes: LabNotes,
    pub questions: Vec<Rc<LabQuestion>>,
    pub class: ClassResults,
    pub(super) columns: ResultColumns,
    pub(super) export: Option<CsvExport>,
    pub(super) scheduler: Scheduler,
    /// This device's own games.
    pub(super) journal: Sample,
    pub(super) results: ResultsBox,
    /// The id of a question whose guess was too long.
    pub(super) clipped_guess: Option<&'static str>,
    /// What was last removed from a class, and its id under Removed.
    pub(super) removed: Option<(u64, Vec<StoredClassEntry>)>,
    /// Why a class could not be given the name that was asked for.
    pub name_error: Option<Message>,
}

pub(super) fn known_by_bots(store: &Store, rules: SolvableGame) -> Vec<BotState> {
    BotName::general().map(|bot| store.bot_state(BotKey { bot, rules: rules.any() })).collect()
}

fn journal_sample(store: &Store, rules: SolvableGame) -> Sample {
    let games = store.latest_games_under(|under| under == rules.any()).take(MOST_JOURNAL_GAMES);
    let histories = games.map(|played| played.game.restore().history.as_game(rules));
    histories
        .filter(|history| rules.margin(history.position()).is_some())
        .map(|history| observe(&history))
        .collect()
}

impl LabScreen {
    pub fn new(link: LabLink, mut notes: LabNotes, store: &Store, cache: &ResultCache) -> Self {
        let rules = link.rules;
        notes.set_link(link);
        let mut screen = Self {
            link,
            layout: LabLayout::OneAtATime,
            notes,
            questions: Vec::new(),
            class: ClassResults::empty(rules),
            columns: with_solvable!(rules, game => ResultColumns::of(game)),
            export: None,
            scheduler: Scheduler::new(rules, known_by_bots(store, rules), cache),
            journal: Sample::default(),
            results: ResultsBox::default(),
            clipped_guess: None,
            removed: None,
            name_error: None,
        };
        screen.assume(link.play);
        screen.refresh(store);
        screen.read_draft();
        screen
    }

    /// Catches up with what another tab has played, trained or added to the class.
    pub fn refresh(&mut self, store: &Store) {
        let rules = self.link.rules;
        if !self.columns.quantities.is_empty() {
            self.journal = journal_sample(store, rules);
        }
        self.scheduler.set_known(known_by_bots(store, rules));
        self.load_class(store);
    }

    pub(super) fn load_class(&mut self, store: &Store) {
        self.class.catch_up(store, &self.columns.quantities);
        self.chart_draft();
    }

    fn assume(&mut self, play: AssumedPlay) {
        self.link.play = play;
        self.questions = self.link.questions().into_iter().map(Rc::new).collect();
        self.export = with_solvable!(self.link.rules, game => game.export(play));
    }

    /// The place of the question on show.
    pub fn place(&self) -> usize {
        let is_linked = |question: &Rc<LabQuestion>| {
            question.parts.iter().any(|part| Some(part.id) == self.link.question)
        };
        self.questions.iter().position(is_linked).unwrap_or(0)
    }

    pub fn current(&self) -> &Rc<LabQuestion> {
        &self.questions[self.place()]
    }

    pub(super) fn answer_key(&self, id: &str) -> AnswerKey {
        let play =
            self.questions.iter().find(|question| question.id() == id).and_then(|question| question.play);
        AnswerKey { rules: self.link.rules, question: id.to_owned(), play }
    }

    pub fn is_revealed(&self, question: &LabQuestion) -> bool {
        self.notes.revealed.contains(&self.answer_key(question.id()))
    }

    pub(super) fn set_revealed(&mut self, id: &str, is_revealed: bool) {
        let key = self.answer_key(id);
        self.notes.revealed.retain(|other| *other != key);
        self.notes.revealed.extend(is_revealed.then_some(key));
    }

    fn show(&mut self, id: &'static str) {
        self.link.question = Some(id);
        self.layout = LabLayout::OneAtATime;
    }

    pub fn press(&mut self, action: LabAction, store: &mut Store) {
        // What a list in the box means depends on the question, so it is added before that can change.
        if matches!(
            action,
            LabAction::Show(_) | LabAction::Step(_) | LabAction::Arrange(_) | LabAction::RevealAll
        ) {
            self.add_results(store);
        }
        let ids: Vec<&str> = self.questions.iter().map(|question| question.id()).collect();
        match action {
            LabAction::Show(id) => self.show(id),
            LabAction::Step(by) => self.show(ids[self.place().saturating_add_signed(by).min(ids.len() - 1)]),
            LabAction::Arrange(layout) => self.layout = layout,
            LabAction::Assume(play) => self.assume(play),
            LabAction::Reveal(id) => self.set_revealed(id, true),
            LabAction::Hide(id) => self.set_revealed(id, false),
            LabAction::RevealAll => {
                ids.iter().for_each(|id| self.set_revealed(id, true));
                self.layout = LabLayout::Overview;
            }
            LabAction::HideAll => ids.iter().for_each(|id| self.set_revealed(id, false)),
            LabAction::ChartSample(source) => self.notes.source = source,
            LabAction::Simulate { games, seed } => {
                self.notes.source = SampleSource::Simulated(self.link.play);
                self.scheduler.simulate(TaskKind::Simulation { play: self.link.play, games, seed });
            }
            LabAction::ClearSimulated(play) => {
                self.notes.clear_simulated(self.link.rules, play);
                self.notes.source = SampleSource::Class;
            }
            LabAction::Cancel => self.scheduler.halt(LabStatus::Cancelled),
            LabAction::Resume => self.scheduler.resume(),
        }
        self.notes.set_link(self.link);
    }

    pub(super) fn class_sample(&self) -> &Sample {
        self.results.typed.as_ref().map_or(&self.class.sample, |(sample, _)| sample)
    }

    pub(super) fn sample(&self, source: SampleSource) -> Option<&Sample> {
        let sample = match source {
            SampleSource::Class => return Some(self.class_sample()),
            SampleSource::Journal => &self.journal,
            SampleSource::Simulated(play) => self.notes.simulated(self.link.rules, play)?,
        };
        (sample.games > 0).then_some(sample)
    }

    /// The source that was chosen, or the class while that has no games under these rules.
    pub(super) fn charted(&self) -> (SampleSource, &Sample) {
        let chosen = self.sample(self.notes.source).map(|sample| (self.notes.source, sample));
        chosen.unwrap_or((SampleSource::Class, self.class_sample()))
    }

    /// The next task to give a worker, if there is room for it. What is on show comes first, then
    /// what has been revealed, then the download.
    pub fn next_task(&mut self, workers: usize) -> Option<LabTask> {
        let revealed = self.questions.iter().filter(|question| self.is_revealed(question));
        let mut wanted = Vec::new();
        for part in std::iter::once(self.current()).chain(revealed).flat_map(|question| &question.parts) {
            match part.source {
                AnswerSource::Ready(_) => {}
                AnswerSource::Study(name) => wanted.push(TaskKind::Study(name.to_owned())),
                AnswerSource::Arena => wanted.extend(self.scheduler.arena_tasks()),
            }
        }
        let columns = self.export.iter().flat_map(|export| &export.columns);
        wanted.extend(columns.map(|column| TaskKind::Study(column.study.to_owned())));
        self.scheduler.start(&wanted, workers)
    }

    pub fn is_running(&self, kind: &TaskKind) -> bool {
        self.scheduler.is_running(kind)
    }

    pub fn receive(&mut self, kind: &TaskKind, finding: Finding, cache: &mut ResultCache) {
        match (kind, finding) {
            _ if !self.is_running(kind) => {}
            (TaskKind::Simulation { play, .. }, Finding::Simulated(sample)) => {
                self.notes.add_simulated(self.link.rules, *play, sample);
            }
            (_, Finding::Done) => {
                self.scheduler.record(kind, Finding::Done);
                cache.insert(&self.scheduler);
            }
            (_, finding) => self.scheduler.record(kind, finding),
        }
    }

    pub fn fail(&mut self) {
        self.scheduler.halt(LabStatus::Failed);
    }

    pub fn status(&self) -> LabStatus {
        self.scheduler.status()
    }
}
