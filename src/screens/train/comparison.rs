//! The runs that lie over one another on the chart, and the further seeds that are wanted of them.

use serde::{Deserialize, Serialize};

use super::requests::{TrainRequest, WorkerCommand, WorkerRole};
use crate::opponents::training::{Curve, RunStart, StudentMemory, TrainingPlan};
use crate::storage::{BotKey, Store};

/// One for each teacher that a student can have, itself aside. More could not be told apart.
pub(super) const MOST_RUNS: usize = 6;

pub(crate) const REPEAT_SEEDS: usize = 20;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ComparedRun {
    /// No two runs share one, and a run keeps its own. It picks its colour and its dashes.
    pub style: usize,
    pub start: RunStart,
    /// One for each seed so far, counting up from the start's.
    pub curves: Vec<Curve>,
    /// If the run was saved, how many games the saved student had then learned from.
    pub saved_at: Option<u32>,
}

impl ComparedRun {
    pub fn seed(&self, index: usize) -> u64 {
        self.start.seed.wrapping_add(index as u64)
    }

    /// A plan that makes this run again, and changes nothing that is saved.
    pub fn plan(&self) -> TrainingPlan {
        let memory =
            if self.start.student.learning.is_blank() { StudentMemory::Blank } else { StudentMemory::Copy };
        TrainingPlan { seed: Some(self.start.seed), memory, ..self.start.plan }
    }

    /// Whether only the dice could make a run from that start differ from this one.
    fn has_settings_of(&self, other: &RunStart) -> bool {
        let RunStart { plan, student, teacher, .. } = &self.start;
        let other_plan = TrainingPlan { seed: plan.seed, memory: plan.memory, ..other.plan };
        (*plan, student, teacher) == (other_plan, &other.student, &other.teacher)
    }

    /// Whether the run was saved, and the saved student now has fewer games than it left.
    fn is_taken_back(&self, store: &Store) -> bool {
        let key = BotKey { bot: self.start.plan.student, rules: self.start.plan.rules };
        self.saved_at.is_some_and(|trained| store.brain(key).trained < trained)
    }
}

#[derive(Default)]
pub(super) struct RunComparison {
    /// Oldest first.
    pub runs: Vec<ComparedRun>,
    pub is_repeated: bool,
    /// The style of the run whose next curve the worker is making.
    asked: Option<usize>,
    pub commands: Vec<WorkerCommand>,
}

impl RunComparison {
    /// The style that the next run will have. On a full chart it is that of the oldest, which it replaces.
    pub fn next_style(&self) -> usize {
        let is_free = |style: &usize| self.runs.iter().all(|run| run.style != *style);
        (0..MOST_RUNS).find(is_free).unwrap_or_else(|| self.runs[0].style)
    }

    /// Gives a run with no seed of its own that of one on the chart from the same student, so that they differ
    /// only by their settings. Settings that have had every such seed keep their fresh one.
    pub fn share_seed(&self, start: &mut RunStart) {
        let is_unused =
            |seed: &u64| !self.runs.iter().any(|run| run.start.seed == *seed && run.has_settings_of(start));
        let peers = self.runs.iter().filter(|run| run.start.student == start.student);
        let shared = peers.map(|run| run.start.seed).find(is_unused);
        start.seed = start.plan.seed.or(shared).unwrap_or(start.seed);
    }

    /// Adds a run with the curve of its first seed, if that is known, and returns its style.
    pub fn add(&mut self, start: RunStart, curve: Option<Curve>) -> usize {
        let is_same = |run: &&ComparedRun| run.start.seed == start.seed && run.has_settings_of(&start);
        if let Some(same) = self.runs.iter().filter(is_same).find(|run| !run.curves.is_empty()) {
            return same.style;
        }
        let run =
            ComparedRun { style: self.next_style(), start, curves: Vec::from_iter(curve), saved_at: None };
        self.remove(run.style);
        self.runs.push(run);
        self.runs[self.runs.len() - 1].style
    }

    pub fn remove(&mut self, style: usize) {
        self.runs.retain(|run| run.style != style);
        if self.asked == Some(style) {
            self.stop();
            self.work();
        }
    }

    /// Removes the saved runs that the student no longer has, whichever tab or screen took them away.
    pub fn follow_student(&mut self, store: &Store) {
        while let Some(run) = self.runs.iter().find(|run| run.is_taken_back(store)) {
            self.remove(run.style);
        }
    }

    pub fn clear(&mut self) {
        self.stop();
        self.runs.clear();
        self.is_repeated = false;
    }

    /// How many seeds of each run are on show.
    pub fn seeds(&self) -> usize {
        if self.is_repeated { REPEAT_SEEDS } else { 1 }
    }

    /// The curves that are made, and all that are wanted.
    pub fn progress(&self) -> (usize, usize) {
        (self.runs.iter().map(|run| run.curves.len().min(self.seeds())).sum(), self.runs.len() * self.seeds())
    }

    pub fn is_working(&self) -> bool {
        self.asked.is_some()
    }

    /// Asks for a curve that is missing. Each answer leads to the next request.
    pub fn work(&mut self) {
        if self.is_working() {
            return;
        }
        match self
            .runs
            .iter()
            .filter(|run| run.curves.len() < self.seeds())
            .min_by_key(|run| run.curves.len())
        {
            Some(run) => {
                let start =
                    RunStart { seed: run.seed(run.curves.len()), free_space: u32::MAX, ..run.start.clone() };
                self.asked = Some(run.style);
                self.commands
                    .push(WorkerCommand::Send(WorkerRole::Curves, TrainRequest::Curve(Box::new(start))));
            }
            None => self.stop(),
        }
    }

    pub fn stop(&mut self) {
        self.asked = None;
        self.commands = vec![WorkerCommand::Dismiss(WorkerRole::Curves)];
    }

    pub fn receive(&mut self, curve: Curve) {
        let Some(style) = self.asked.take() else { return };
        if let Some(run) = self.runs.iter_mut().find(|run| run.style == style) {
            run.curves.push(curve);
        }
        self.work();
    }
}
