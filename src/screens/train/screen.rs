//! The training room's state, and how a run begins and ends.

use super::comparison::RunComparison;
use super::form::TrainForm;
use super::link::TrainLink;
use super::outcome::{RunOutcome, RunSaved, StopCause};
use super::prediction::Prediction;
use super::requests::WorkerCommand;
use super::run_client::{RunClient, RunPhase, run_start};
use crate::catalogue::GameName;
use crate::opponents::training::{Goal, Measure, Speed, Story, StudentMemory, TrainingPlan};
use crate::storage::Store;
use crate::words::Message;

/// The name under which a tab keeps how its run stood when it was last saved.
pub(super) const INTERRUPTION: &str = "interrupted-run";

/// An answer that takes a while.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Awaited<T> {
    Pending,
    Failed,
    Found(T),
}

/// A game that the student loses.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WinningLine {
    pub link: String,
    pub promise: String,
}

pub(crate) enum TrainDialog {
    Stories,
    Settings(TrainForm),
    /// Asks before a scratch memory replaces the saved one.
    ConfirmKeep,
    WayToBeat(Awaited<Option<WinningLine>>),
    Share,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrainLayout {
    /// The stories, until something is chosen.
    Lobby,
    Workshop,
    /// A quick lesson over the table, which stops once the student is unbeatable.
    Table,
}

/// What to say while there is no run on show.
pub(super) enum IdleMessage {
    Outcome(RunOutcome),
    Words(String),
}

pub(crate) struct TrainScreen {
    pub(super) run: RunClient,
    pub(super) layout: TrainLayout,
    pub(super) speed: Speed,
    pub(super) dialog: Option<TrainDialog>,
    pub(super) story: Option<Story>,
    pub(super) prediction: Prediction,
    pub(super) comparison: RunComparison,
    /// The style that the run on show has in the comparison, once it has finished.
    pub(super) charted_as: Option<usize>,
    /// The score that runs are compared by, if somebody has chosen one.
    pub(super) measure: Option<Measure>,
    pub(super) message: Option<IdleMessage>,
    pub(super) commands: Vec<WorkerCommand>,
    pub(super) has_lost_worker: bool,
    /// What the address bar holds, once there is a workshop.
    pub address: Option<TrainLink>,
}

impl TrainScreen {
    pub fn open(store: &Store, link: Option<TrainLink>) -> Self {
        let layout = if link.is_some() { TrainLayout::Workshop } else { TrainLayout::Lobby };
        let address = link.clone();
        let link = link.unwrap_or_else(|| TrainingPlan::home(GameName::HOME.standard_rules()).into());
        let mut screen = Self::new(store, link.plan, layout);
        screen.show(store, link.plan);
        screen.comparison.is_repeated = link.is_repeated;
        for plan in link.compared {
            let mut start = run_start(store, TrainingPlan { seed: plan.seed.or(link.plan.seed), ..plan });
            screen.comparison.share_seed(&mut start);
            screen.comparison.add(start, None);
        }
        screen.address = address;
        screen.resume_workshop(store);
        screen.message = store.recall::<Option<RunOutcome>>(INTERRUPTION).flatten().map(IdleMessage::Outcome);
        store.keep(INTERRUPTION, &None::<RunOutcome>);
        screen
    }

    pub fn quick_lesson(store: &Store, plan: TrainingPlan) -> Self {
        let mut screen = Self::new(store, plan, TrainLayout::Table);
        screen.begin(store, RunPhase::Running);
        screen
    }

    fn new(store: &Store, plan: TrainingPlan, layout: TrainLayout) -> Self {
        Self {
            run: RunClient::idle(store, plan),
            layout,
            speed: Speed::FlatOut,
            dialog: None,
            story: None,
            prediction: Prediction::None,
            comparison: RunComparison::default(),
            charted_as: None,
            measure: None,
            message: None,
            commands: Vec::new(),
            has_lost_worker: false,
            address: None,
        }
    }

    /// Puts a student on show as its run would begin.
    pub(super) fn show(&mut self, store: &Store, plan: TrainingPlan) {
        // Scores under other rules, or from the other seat, say nothing about these.
        let before = self.run.plan();
        if plan.rules != before.rules || plan.starter() != before.starter() {
            self.comparison.clear();
        }
        self.comparison.follow_student(store);
        let idle = RunClient::idle(store, plan);
        self.run = match self.layout {
            TrainLayout::Workshop => idle.begun(RunPhase::Ready, Goal::WholeLength),
            TrainLayout::Lobby | TrainLayout::Table => idle,
        };
        self.dialog.take_if(|dialog| matches!(dialog, TrainDialog::WayToBeat(_) | TrainDialog::ConfirmKeep));
        self.story = None;
        self.charted_as = None;
        self.message = None;
    }

    pub(super) fn begin(&mut self, store: &Store, phase: RunPhase) {
        let goal = match self.layout {
            TrainLayout::Table => Goal::Unbeatable,
            TrainLayout::Lobby | TrainLayout::Workshop => {
                self.layout = TrainLayout::Workshop;
                Goal::WholeLength
            }
        };
        let mut run = RunClient::idle(store, self.run.plan());
        self.comparison.share_seed(&mut run.start);
        self.run = run.begun(phase, goal);
        self.comparison.work();
        self.charted_as = None;
        self.dialog = None;
        self.message = None;
        self.has_lost_worker = false;
    }

    /// Stops any run at once, and keeps what has been learned.
    pub(super) fn end(&mut self, store: &mut Store, cause: StopCause) {
        if !self.run.is_live() {
            return;
        }
        let outcome = self.run.save(store, cause);
        store.keep(INTERRUPTION, &None::<RunOutcome>);
        self.run.dismiss();
        self.run.phase = RunPhase::Ended(outcome);
        if outcome.saved == RunSaved::Dropped {
            self.show_lost_run(store, outcome);
        } else if cause == StopCause::Finished && self.layout == TrainLayout::Workshop {
            self.charted_as = Some(self.comparison.add(self.run.start.clone(), Some(self.run.curve.clone())));
            self.mark_if_saved(store);
            self.comparison.work();
        }
    }

    /// Saves an ended run in place of the saved student. The plan follows, so that a reload shows that student.
    pub(super) fn keep(&mut self, store: &mut Store) {
        if let Err(refusal) = self.run.keep(store) {
            self.message = Some(IdleMessage::Words(Message::from(refusal).bridge_english()));
        }
        if self.mark_if_saved(store) && self.run.plan().memory != StudentMemory::Saved {
            self.run.start.plan =
                TrainingPlan { seed: None, ..self.run.plan().with_memory(StudentMemory::Saved) };
        }
    }

    /// Tells the chart that the run on show is part of the saved student, if it is.
    fn mark_if_saved(&mut self, store: &Store) -> bool {
        let is_saved = self.run.outcome().is_some_and(|outcome| outcome.saved == RunSaved::Kept);
        let charted = self.comparison.runs.iter_mut().find(|run| Some(run.style) == self.charted_as);
        if let Some(run) = charted.filter(|_| is_saved) {
            run.saved_at = Some(store.brain(self.run.key()).trained);
        }
        is_saved
    }

    /// The run on show is no longer part of the saved student, so this shows the one that is saved.
    pub(super) fn show_lost_run(&mut self, store: &Store, outcome: RunOutcome) {
        if let Some(style) = self.charted_as {
            self.comparison.remove(style);
        }
        self.show(store, outcome.plan);
        self.message = Some(IdleMessage::Outcome(outcome));
    }
}
