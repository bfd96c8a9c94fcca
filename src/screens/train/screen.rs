//! The workshop's state: how a run begins and ends, what happens without a press, and what a tab remembers.

use std::mem::take;

use serde::{Deserialize, Serialize};

use super::comparison::{ComparedRun, RunComparison};
use super::form::TrainForm;
use super::link::TrainLink;
use super::outcome::{RunOutcome, RunSaved, StopCause};
use super::requests::{TrainReply, WorkerCommand, WorkerRole};
use super::run_client::{EndedRun, RunClient, RunPhase, run_start};
use crate::catalogue::GameName;
use crate::opponents::training::{Goal, Measure, Speed, StudentMemory, TrainingPlan};
use crate::screens::play::WINNING_LINE;
use crate::session::GameRecord;
use crate::storage::Store;
use crate::words::{Message, message};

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
    pub promise: Message,
}

pub(crate) enum TrainDialog {
    Settings(TrainForm),
    /// Asks before a scratch memory replaces the saved one.
    ConfirmKeep,
    WayToBeat(Awaited<Option<WinningLine>>),
    Share,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrainLayout {
    Workshop,
    /// A quick lesson over the table, which stops once the student is unbeatable.
    Table,
}

/// What to say while there is no run on show.
pub(super) enum IdleMessage {
    Outcome(RunOutcome),
    Words(Message),
}

pub(crate) struct TrainScreen {
    pub(super) run: RunClient,
    pub(super) layout: TrainLayout,
    pub(super) speed: Speed,
    pub(super) dialog: Option<TrainDialog>,
    pub(super) comparison: RunComparison,
    /// The style that the run on show has in the comparison, once it has finished.
    pub(super) charted_as: Option<usize>,
    /// The score that runs are compared by, if somebody has chosen one.
    pub(super) measure: Option<Measure>,
    pub(super) message: Option<IdleMessage>,
    pub(super) commands: Vec<WorkerCommand>,
    pub(super) has_lost_worker: bool,
    /// What the address bar holds, once it is more than the bare route.
    pub address: Option<TrainLink>,
}

impl TrainScreen {
    pub fn open(store: &Store, link: Option<TrainLink>) -> Self {
        let address = link.clone();
        let link = link.unwrap_or_else(|| TrainingPlan::home(GameName::HOME.standard_rules()).into());
        let mut screen = Self::new(store, link.plan, TrainLayout::Workshop);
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
            TrainLayout::Table => idle,
        };
        self.dialog.take_if(|dialog| matches!(dialog, TrainDialog::WayToBeat(_) | TrainDialog::ConfirmKeep));
        self.charted_as = None;
        self.message = None;
    }

    pub(super) fn begin(&mut self, store: &Store, phase: RunPhase) {
        let goal = match self.layout {
            TrainLayout::Table => Goal::Unbeatable,
            TrainLayout::Workshop => Goal::WholeLength,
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
        self.message = self.run.keep(store).err().map(|refusal| IdleMessage::Words(refusal.into()));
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
            let key = self.run.key();
            run.saved_at = Some((store.brain_in_use(key), store.brain(key).trained));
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

    /// What to do with the workers, since this was last asked.
    pub fn take_commands(&mut self) -> Vec<WorkerCommand> {
        [&mut self.run.commands, &mut self.comparison.commands, &mut self.commands]
            .into_iter()
            .flat_map(take)
            .collect()
    }

    /// The milliseconds after which to [`carry_on`](Self::carry_on), if that is what comes next.
    pub fn delay(&self) -> Option<u32> {
        let is_due = self.run.phase == RunPhase::Running && !self.run.is_waiting();
        is_due.then(|| self.speed.stride(self.run.plan().length).1)
    }

    pub fn carry_on(&mut self) {
        if self.delay().is_some() {
            self.run.advance(self.speed.stride(self.run.plan().length).0);
        }
    }

    /// Takes in a worker's reply, and says whether the run must now be [finished](Self::finish).
    pub fn receive(&mut self, store: &Store, reply: TrainReply) -> Option<RunEnding> {
        match reply {
            TrainReply::Report(report) => return self.run.receive(report).map(RunEnding),
            TrainReply::Curve(curve) => self.comparison.receive(curve),
            TrainReply::WayToBeat(game) => {
                self.answer_way_to_beat(Awaited::Found(game.and_then(|game| winning_line(store, &game))))
            }
        }
        None
    }

    fn answer_way_to_beat(&mut self, answer: Awaited<Option<WinningLine>>) {
        self.commands.push(WorkerCommand::Dismiss(WorkerRole::WayToBeat));
        if let Some(TrainDialog::WayToBeat(awaited)) = &mut self.dialog {
            *awaited = answer;
        }
    }

    pub fn finish(&mut self, store: &mut Store, RunEnding(cause): RunEnding) {
        self.end(store, cause);
    }

    pub fn lose_worker(&mut self, store: &mut Store, role: WorkerRole) {
        match role {
            WorkerRole::Run => {
                self.end(store, StopCause::WorkerFailed);
                self.run.dismiss();
            }
            WorkerRole::Curves => self.comparison.stop(),
            WorkerRole::WayToBeat => return self.answer_way_to_beat(Awaited::Failed),
        }
        self.has_lost_worker = true;
    }

    /// Whether there is a run that [`save_progress`](Self::save_progress) would save.
    pub fn has_progress_to_save(&self) -> bool {
        self.run.is_live() && !self.run.is_scratch()
    }

    /// Saves the run as it stands, without stopping it: every few seconds, and when the page may be about to go.
    pub fn save_progress(&mut self, store: &mut Store) {
        if self.has_progress_to_save() {
            let outcome = self.run.save(store, StopCause::Left);
            if self.layout != TrainLayout::Table {
                store.keep(INTERRUPTION, &Some(outcome));
            }
        }
    }

    /// Catches up with saved data, which another tab may have changed.
    pub fn refresh(&mut self, store: &Store) {
        let (plan, done) = (self.run.plan(), self.run.done());
        self.comparison.follow_student(store);
        if self.run.phase == RunPhase::Ready {
            if self.run.is_stale(store) {
                self.show(store, plan);
            }
        } else if let Some(saved) = self.run.lost(store) {
            let cause = self.run.outcome().map_or(StopCause::Stopped, |outcome| outcome.cause);
            store.keep(INTERRUPTION, &None::<RunOutcome>);
            self.show_lost_run(store, RunOutcome { plan, cause, done, saved });
        }
    }

    /// For when the workshop or the page may be about to go.
    pub fn remember_workshop(&self, store: &Store) {
        let Some(address) = self.address.as_ref().map(ToString::to_string) else { return };
        let mut workshops: Vec<LeftWorkshop> = store.recall(WORKSHOPS).unwrap_or_default();
        workshops.retain(|other| other.address != address);
        let ended = self.run.as_ended().map(|run| (run, self.charted_as));
        if self.has_results() || ended.is_some() {
            let (runs, is_repeated) = (self.comparison.runs.clone(), self.comparison.is_repeated);
            workshops.insert(0, LeftWorkshop { address, runs, is_repeated, measure: self.measure, ended });
            workshops.truncate(MOST_WORKSHOPS);
        }
        store.keep(WORKSHOPS, &workshops);
    }

    /// Takes up whatever this tab left at this address.
    pub(super) fn resume_workshop(&mut self, store: &Store) {
        let Some(address) = self.address.as_ref().map(ToString::to_string) else { return };
        let workshops: Vec<LeftWorkshop> = store.recall(WORKSHOPS).unwrap_or_default();
        let Some(left) = workshops.into_iter().find(|left| left.address == address) else { return };
        self.comparison.runs = left.runs;
        self.comparison.is_repeated = left.is_repeated;
        self.measure = left.measure;
        if let Some((run, style)) = left.ended {
            self.run = RunClient::reopened(store, run);
            self.charted_as = style;
        }
        self.comparison.follow_student(store);
        self.comparison.work();
    }
}

/// A run has reached its end. Only that changes saved data, so the reports before it redraw no other screen.
pub(crate) struct RunEnding(StopCause);

/// Leaves the moves where the table will look for them.
fn winning_line(store: &Store, game: &GameRecord) -> Option<WinningLine> {
    store.keep(WINNING_LINE, game);
    let promise = message!("train-beat-promise", result = game.restore().history.result()?);
    Some(WinningLine { link: game.setup.to_string(), promise })
}

/// The name under which a tab keeps its [`LeftWorkshop`]s, the latest first.
const WORKSHOPS: &str = "workshops";

/// A lesson has about this many links to the workshop.
const MOST_WORKSHOPS: usize = 5;

#[derive(Serialize, Deserialize)]
struct LeftWorkshop {
    address: String,
    runs: Vec<ComparedRun>,
    is_repeated: bool,
    measure: Option<Measure>,
    /// The scratch run on show, and its style on the chart.
    ended: Option<(EndedRun, Option<usize>)>,
}
