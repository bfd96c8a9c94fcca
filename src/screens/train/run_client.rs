//! One run as the page sees it. The worker plays; this keeps all that it has reported, so that
//! stopping is only a matter of dropping the worker.

use serde::{Deserialize, Serialize};

use super::outcome::{RunOutcome, RunSaved, StopCause};
use super::requests::{TrainRequest, WorkerCommand, WorkerRole};
use crate::bot::Learning;
use crate::catalogue::AnyGame;
use crate::game::History;
use crate::opponents::training::{
    Advance, Curve, Goal, Halt, RunProgress, RunReport, RunStart, StudentMemory, TrainingPlan,
};
use crate::opponents::{BotPanel, BotState};
use crate::storage::{BotKey, Brain, Change, Refusal, RunLog, SaveOutcome, Store};
use crate::util::random_seed;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RunPhase {
    /// Nothing is being taught: the student is only being examined.
    Ready,
    Running,
    Paused,
    Ended(RunOutcome),
}

pub(crate) struct RunClient {
    pub start: RunStart,
    pub phase: RunPhase,
    /// What the student knows by now.
    pub known: BotState,
    pub history: History<AnyGame>,
    pub curve: Curve,
    pub report: Option<RunReport>,
    pub panel: Option<BotPanel>,
    gained: Learning,
    /// `None` while it teaches a scratch memory.
    log: Option<RunLog>,
    unanswered: u32,
    pub(super) commands: Vec<WorkerCommand>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct EndedRun {
    start: RunStart,
    known: BotState,
    curve: Curve,
    report: RunReport,
    outcome: RunOutcome,
}

fn key_of(plan: &TrainingPlan) -> BotKey {
    BotKey { bot: plan.student, rules: plan.rules }
}

/// A frozen student learns nothing, so a run on it is made on a copy.
fn teaches_saved_student(store: &Store, plan: &TrainingPlan) -> bool {
    plan.memory == StudentMemory::Saved && !store.brain(key_of(plan)).frozen
}

/// What a plan's run would begin from, as things are saved now.
pub(super) fn run_start(store: &Store, plan: TrainingPlan) -> RunStart {
    let mut start = RunStart::blank(plan, plan.seed.unwrap_or_else(random_seed));
    if plan.memory != StudentMemory::Blank {
        start.student = BotState { games: Vec::new(), ..store.bot_state(key_of(&plan)) };
    }
    if let Some(bot) = plan.teacher {
        start.teacher = store.bot_state(BotKey { bot, rules: plan.rules });
    }
    if teaches_saved_student(store, &plan) {
        start.free_space = store.room_for_run() as u32;
    }
    start
}

impl RunClient {
    /// The student before its run, with no worker yet.
    pub(super) fn idle(store: &Store, plan: TrainingPlan) -> Self {
        let start = run_start(store, plan);
        Self {
            phase: RunPhase::Ready,
            known: start.student.clone(),
            start,
            history: History::new(plan.rules, plan.opening(0)),
            curve: Curve::new(),
            report: None,
            panel: None,
            gained: Learning::default(),
            log: teaches_saved_student(store, &plan).then(|| store.begin_run(key_of(&plan))),
            unanswered: 0,
            commands: vec![WorkerCommand::Dismiss(WorkerRole::Run)],
        }
    }

    pub(super) fn begun(mut self, phase: RunPhase, goal: Goal) -> Self {
        self.phase = phase;
        self.start.goal = goal;
        self.send(TrainRequest::Begin(Box::new(self.start.clone())));
        self
    }

    /// A scratch run as it ended, which can still be kept.
    pub(super) fn reopened(store: &Store, ended: EndedRun) -> Self {
        let EndedRun { start, known, curve, report, outcome } = ended;
        let (plan, history) = (start.plan, report.history(&start.plan));
        let panel =
            plan.student_of().panel(&RunProgress { plan, known: &known, history: &history, report: &report });
        let (phase, report, panel) = (RunPhase::Ended(outcome), Some(report), Some(panel));
        Self { start, phase, known, history, curve, report, panel, log: None, ..Self::idle(store, plan) }
    }

    /// `None` unless it is a scratch run that has ended. What any other has learned is in saved data.
    pub(super) fn as_ended(&self) -> Option<EndedRun> {
        let outcome = self.outcome().filter(|outcome| outcome.saved == RunSaved::Scratch)?;
        let (start, known, curve) = (self.start.clone(), self.known.clone(), self.curve.clone());
        Some(EndedRun { start, known, curve, report: self.report.clone()?, outcome })
    }

    pub fn plan(&self) -> TrainingPlan {
        self.start.plan
    }

    pub fn key(&self) -> BotKey {
        key_of(&self.start.plan)
    }

    pub fn is_live(&self) -> bool {
        matches!(self.phase, RunPhase::Running | RunPhase::Paused)
    }

    pub fn is_scratch(&self) -> bool {
        self.log.is_none()
    }

    pub fn outcome(&self) -> Option<RunOutcome> {
        if let RunPhase::Ended(outcome) = self.phase { Some(outcome) } else { None }
    }

    pub(super) fn was_cut_short(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.cause != StopCause::Finished && outcome.done > 0)
    }

    pub fn done(&self) -> u32 {
        self.report.as_ref().map_or(0, |report| report.done)
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.unanswered > 0
    }

    /// Whether a run that began now would begin otherwise.
    pub(super) fn is_stale(&self, store: &Store) -> bool {
        let plan = self.plan();
        self.is_scratch() == teaches_saved_student(store, &plan)
            || plan.memory != StudentMemory::Blank && self.known.learning != store.brain(self.key()).learning
    }

    /// What has become of the run, if saved data no longer has a place for it.
    pub(super) fn lost(&self, store: &Store) -> Option<RunSaved> {
        let log = self.log.as_ref()?;
        let was_kept = self.outcome().is_some_and(|outcome| outcome.saved == RunSaved::Kept);
        if store.is_dropped(log) {
            Some(if was_kept { RunSaved::Reset } else { RunSaved::Dropped })
        } else {
            (was_kept && store.is_run_replaced(log)).then_some(RunSaved::Replaced)
        }
    }

    pub(super) fn send(&mut self, request: TrainRequest) {
        self.commands.push(WorkerCommand::Send(WorkerRole::Run, request));
        self.unanswered += 1;
    }

    pub(super) fn advance(&mut self, advance: Advance) {
        self.send(TrainRequest::Advance(advance));
    }

    pub(super) fn dismiss(&mut self) {
        self.commands = vec![WorkerCommand::Dismiss(WorkerRole::Run)];
        self.unanswered = 0;
    }

    /// Returns why the run must end, if it must.
    pub(super) fn receive(&mut self, mut report: RunReport) -> Option<StopCause> {
        self.unanswered = self.unanswered.checked_sub(1)?;
        let plan = self.plan();
        self.curve.extend(report.point.take());
        if self.is_live() {
            self.known.learning.absorb(&report.gained);
            self.known.trained = self.start.student.trained.saturating_add(report.done);
            self.gained.absorb(&report.gained);
            self.history = report.history(&plan);
        } else {
            self.dismiss();
        }
        let progress = RunProgress { plan, known: &self.known, history: &self.history, report: &report };
        self.panel = Some(plan.student_of().panel(&progress));
        let halt = self.report.insert(report).halt.filter(|_| self.is_live());
        halt.map(|halt| match halt {
            Halt::Finished => StopCause::Finished,
            Halt::OutOfRoom => StopCause::OutOfRoom,
        })
    }

    /// Saves what has been learned so far, unless it is scratch. The run can go on.
    pub(super) fn save(&mut self, store: &mut Store, cause: StopCause) -> RunOutcome {
        let done = self.done();
        let saved = match &mut self.log {
            _ if done == 0 => RunSaved::Unchanged,
            None => RunSaved::Scratch,
            Some(log) => store.save_run(log, &self.gained, done).into(),
        };
        RunOutcome { plan: self.plan(), cause, done, saved }
    }

    /// Puts the student of an ended run that is not saved in use, in place of the one that is.
    pub(super) fn keep(&mut self, store: &mut Store) -> Result<(), Refusal> {
        let (key, BotState { learning, trained, .. }) = (self.key(), self.known.clone());
        if let RunPhase::Ended(outcome @ RunOutcome { saved: RunSaved::Refused | RunSaved::Scratch, .. }) =
            &mut self.phase
        {
            if store.carry_out(&Change::Keep(key, Brain { trained, frozen: false, learning }))
                == Err(Refusal::Full)
            {
                return Err(Refusal::Full);
            }
            (outcome.saved, self.log) = (RunSaved::Kept, Some(store.begin_run(key)));
        }
        Ok(())
    }
}

impl From<SaveOutcome> for RunSaved {
    fn from(outcome: SaveOutcome) -> Self {
        match outcome {
            SaveOutcome::Saved => Self::Kept,
            SaveOutcome::Dropped => Self::Dropped,
            SaveOutcome::Refused => Self::Refused,
        }
    }
}
