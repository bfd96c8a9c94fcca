//! One run as the page sees it. The worker plays; this keeps all that it has reported, so that
//! stopping is only a matter of dropping the worker.

use super::outcome::{RunOutcome, RunSaved, StopCause};
use crate::bot::Learning;
use crate::catalogue::{Listed, SolvableGame};
use crate::game::History;
use crate::opponents::training::{
    Advance, CurvePoint, Goal, Halt, RunProgress, RunReport, RunStart, TrainingPlan,
};
use crate::opponents::{BotPanel, BotState};
use crate::storage::{BotKey, RunLog, RunOrigin, SaveOutcome, Store};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RunPhase {
    /// Nothing is being taught: the student is only being marked.
    Ready,
    Running,
    Paused,
    Ended(RunOutcome),
}

/// What to do with the worker that plays.
pub(crate) enum WorkerCommand {
    /// In a new worker, dropping any other.
    Begin(Box<RunStart>),
    Advance(Advance),
    Dismiss,
}

pub(crate) struct RunClient {
    pub plan: TrainingPlan,
    pub phase: RunPhase,
    /// What the student knows by now.
    pub learning: Learning,
    pub history: History<SolvableGame>,
    pub curve: Vec<CurvePoint>,
    pub report: Option<RunReport>,
    pub panel: Option<BotPanel>,
    trained_before: u32,
    gained: Learning,
    log: RunLog,
    unanswered: u32,
    pub(super) orders: Vec<WorkerCommand>,
}

impl RunClient {
    /// The student as it is saved, with no worker yet.
    pub(super) fn idle(store: &Store, plan: TrainingPlan, origin: RunOrigin) -> Self {
        let part = BotKey { bot: plan.student, rules: plan.rules.any() };
        let BotState { learning, trained, .. } = match origin {
            RunOrigin::Saved => store.known(part),
            RunOrigin::Blank => BotState::default(),
        };
        Self {
            plan,
            phase: RunPhase::Ready,
            learning,
            history: History::new(plan.rules, plan.openings(plan.rules)[0]),
            curve: Vec::new(),
            report: None,
            panel: None,
            trained_before: trained,
            gained: Learning::default(),
            log: store.begin_run(part, origin),
            unanswered: 0,
            orders: vec![WorkerCommand::Dismiss],
        }
    }

    pub(super) fn begun(mut self, store: &Store, phase: RunPhase, goal: Goal) -> Self {
        let TrainingPlan { rules, teacher, seed, .. } = self.plan;
        self.phase = phase;
        self.orders = vec![WorkerCommand::Begin(Box::new(RunStart {
            plan: self.plan,
            seed: seed.unwrap_or_else(|| store.random_seed()),
            student: self.learning.clone(),
            teacher: teacher.map(|bot| store.known(BotKey { bot, rules: rules.any() })).unwrap_or_default(),
            goal,
            free_space: store.free_space() as u32,
        }))];
        self.unanswered = 1;
        self
    }

    pub fn part(&self) -> BotKey {
        BotKey { bot: self.plan.student, rules: self.plan.rules.any() }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.phase, RunPhase::Running | RunPhase::Paused)
    }

    pub fn done(&self) -> u32 {
        self.report.as_ref().map_or(0, |report| report.done)
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.unanswered > 0
    }

    pub(super) fn is_dropped(&self, store: &Store) -> bool {
        store.is_dropped(&self.log)
    }

    pub(super) fn advance(&mut self, advance: Advance) {
        self.orders.push(WorkerCommand::Advance(advance));
        self.unanswered += 1;
    }

    pub(super) fn dismiss(&mut self) {
        self.orders = vec![WorkerCommand::Dismiss];
        self.unanswered = 0;
    }

    /// Returns why the run must end, if it must.
    pub(super) fn receive(&mut self, report: RunReport) -> Option<StopCause> {
        self.unanswered = self.unanswered.checked_sub(1)?;
        self.curve.extend(report.point);
        if self.is_live() {
            self.learning.absorb(&report.gained);
            self.gained.absorb(&report.gained);
            self.history = report.history(&self.plan);
        } else {
            self.dismiss();
        }
        self.panel = Some(self.plan.student_of().panel(&RunProgress {
            plan: self.plan,
            learning: &self.learning,
            trained: self.trained_before.saturating_add(report.done),
            capacity: report.capacity,
        }));
        let halt = self.report.insert(report).halt.filter(|_| self.is_live());
        halt.map(|halt| match halt {
            Halt::Finished => StopCause::Finished,
            Halt::OutOfRoom => StopCause::OutOfRoom,
        })
    }

    /// Saves what has been learned so far. The run can go on.
    pub(super) fn save(&mut self, store: &mut Store, cause: StopCause) -> RunOutcome {
        let done = self.done();
        let fate = match done {
            0 => RunSaved::Unchanged,
            _ => fate_of(store.save_run(&mut self.log, &self.gained, done)),
        };
        RunOutcome { plan: self.plan, cause, done, fate }
    }

    pub(super) fn keep_anyway(&mut self, store: &mut Store) {
        if let RunPhase::Ended(outcome @ RunOutcome { fate: RunSaved::Refused, .. }) = &mut self.phase {
            outcome.fate = fate_of(store.keep_run_anyway(&mut self.log, &self.gained, outcome.done));
        }
    }
}

fn fate_of(saving: SaveOutcome) -> RunSaved {
    match saving {
        SaveOutcome::Saved | SaveOutcome::OnlyInMemory => RunSaved::Kept,
        SaveOutcome::Dropped => RunSaved::Dropped,
        SaveOutcome::Refused => RunSaved::Refused,
    }
}
