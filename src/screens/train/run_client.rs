//! One run as the page sees it. The worker plays; this keeps all that it has reported, so that
//! stopping is only a matter of dropping the worker.

use super::outcome::{Cause, Fate, Outcome};
use crate::bot::Learning;
use crate::catalogue::Rules;
use crate::game::History;
use crate::opponents::training::{Advance, Goal, Halt, Plan, Point, Progress, Report, Start};
use crate::opponents::{Known, Portrait};
use crate::storage::{Origin, Part, RunLog, Saving, Vault};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    /// Nothing is being taught: the student is only being marked.
    Ready,
    Running,
    Paused,
    Ended(Outcome),
}

/// What to do with the worker that plays.
pub(crate) enum Order {
    /// In a new worker, dropping any other.
    Begin(Box<Start>),
    Advance(Advance),
    Dismiss,
}

pub(crate) struct Session {
    pub plan: Plan,
    pub phase: Phase,
    /// What the student knows by now.
    pub learning: Learning,
    pub history: History<Rules>,
    pub curve: Vec<Point>,
    pub report: Option<Report>,
    pub portrait: Option<Portrait>,
    trained_before: u32,
    gained: Learning,
    log: RunLog,
    unanswered: u32,
    pub(super) orders: Vec<Order>,
}

impl Session {
    /// The student as it is saved, with no worker yet.
    pub(super) fn idle(vault: &Vault, plan: Plan, origin: Origin) -> Self {
        let part = Part { bot: plan.student, rules: plan.rules };
        let Known { learning, trained, .. } = match origin {
            Origin::Saved => vault.known(part),
            Origin::Blank => Known::default(),
        };
        Self {
            plan,
            phase: Phase::Ready,
            learning,
            history: History::new(plan.rules, plan.openings(plan.rules)[0]),
            curve: Vec::new(),
            report: None,
            portrait: None,
            trained_before: trained,
            gained: Learning::default(),
            log: vault.begin_run(part, origin),
            unanswered: 0,
            orders: vec![Order::Dismiss],
        }
    }

    pub(super) fn begun(mut self, vault: &Vault, phase: Phase, goal: Goal) -> Self {
        let Plan { rules, teacher, seed, .. } = self.plan;
        self.phase = phase;
        self.orders = vec![Order::Begin(Box::new(Start {
            plan: self.plan,
            seed: seed.unwrap_or_else(|| vault.random_seed()),
            student: self.learning.clone(),
            teacher: teacher.map(|bot| vault.known(Part { bot, rules })).unwrap_or_default(),
            goal,
            room: vault.room() as u32,
        }))];
        self.unanswered = 1;
        self
    }

    pub fn part(&self) -> Part {
        Part { bot: self.plan.student, rules: self.plan.rules }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Paused)
    }

    pub fn done(&self) -> u32 {
        self.report.as_ref().map_or(0, |report| report.done)
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.unanswered > 0
    }

    pub(super) fn is_dropped(&self, vault: &Vault) -> bool {
        vault.is_dropped(&self.log)
    }

    pub(super) fn advance(&mut self, advance: Advance) {
        self.orders.push(Order::Advance(advance));
        self.unanswered += 1;
    }

    pub(super) fn dismiss(&mut self) {
        self.orders = vec![Order::Dismiss];
        self.unanswered = 0;
    }

    /// Returns why the run must end, if it must.
    pub(super) fn receive(&mut self, report: Report) -> Option<Cause> {
        self.unanswered = self.unanswered.checked_sub(1)?;
        self.curve.extend(report.point);
        if self.is_live() {
            self.learning.absorb(&report.gained);
            self.gained.absorb(&report.gained);
            self.history = report.history(&self.plan);
        } else {
            self.dismiss();
        }
        self.portrait = Some(self.plan.pupil().portrait(&Progress {
            plan: self.plan,
            learning: &self.learning,
            trained: self.trained_before.saturating_add(report.done),
            capacity: report.capacity,
        }));
        let halt = self.report.insert(report).halt.filter(|_| self.is_live());
        halt.map(|halt| match halt {
            Halt::Finished => Cause::Finished,
            Halt::OutOfRoom => Cause::OutOfRoom,
        })
    }

    /// Saves what has been learned so far. The run can go on.
    pub(super) fn save(&mut self, vault: &mut Vault, cause: Cause) -> Outcome {
        let done = self.done();
        let fate = match done {
            0 => Fate::Unchanged,
            _ => fate_of(vault.save_run(&mut self.log, &self.gained, done)),
        };
        Outcome { plan: self.plan, cause, done, fate }
    }

    pub(super) fn keep_anyway(&mut self, vault: &mut Vault) {
        if let Phase::Ended(outcome @ Outcome { fate: Fate::Refused, .. }) = &mut self.phase {
            outcome.fate = fate_of(vault.keep_run_anyway(&mut self.log, &self.gained, outcome.done));
        }
    }
}

fn fate_of(saving: Saving) -> Fate {
    match saving {
        Saving::Saved | Saving::OnlyInMemory => Fate::Kept,
        Saving::Dropped => Fate::Dropped,
        Saving::Refused => Fate::Refused,
    }
}
