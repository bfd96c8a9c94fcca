//! A run in its worker: when the student plays, is examined, and stops.

use std::rc::Rc;

use super::curve::{Curve, CurvePoint};
use super::messages::{Advance, Goal, Halt, RunReport, RunStart};
use super::pace::Pace;
use super::plan::TrainingPlan;
use super::trainer::{Exam, ExamResult, Trainer};
use crate::bot::{Learning, Tallies};
use crate::opponents::panel::PanelItem;

/// Decides when a student plays, is examined and stops.
pub(crate) struct TrainingRun {
    plan: TrainingPlan,
    goal: Goal,
    trainer: Box<dyn Trainer>,
    /// Nothing is played while there is one to finish.
    exam: Option<Box<dyn Exam>>,
    budget: StorageBudget,
    pace: Pace,
    capacity: u32,
    done: u32,
    unbeatable: bool,
    lesson: Tallies,
    unreported: Tallies,
}

impl TrainingRun {
    /// A run that has played nothing yet, and the first point of its curve.
    pub fn new(start: RunStart) -> (Self, RunReport) {
        let RunStart { plan, goal, free_space, .. } = start;
        let trainer = plan.student_of().trainer(&start);
        drop(start);
        let mut run = Self {
            plan,
            goal,
            exam: Some(trainer.exam()),
            budget: StorageBudget::new(free_space as usize, trainer.known()),
            pace: Pace::new(&plan),
            capacity: trainer.capacity(),
            trainer,
            done: 0,
            unbeatable: false,
            lesson: Tallies::default(),
            unreported: Tallies::default(),
        };
        let point = run.examine(usize::MAX);
        let report = run.report(point, Vec::new());
        (run, report)
    }

    /// The curve of a whole run that nobody watches.
    pub fn curve(start: RunStart) -> Curve {
        let (mut run, mut report) = Self::new(start);
        let mut curve = Curve::from_iter(report.point.take());
        while report.halt.is_none() {
            report = run.advance(Advance::Games(u32::MAX));
            curve.extend(report.point.take());
        }
        curve
    }

    pub fn advance(&mut self, advance: Advance) -> RunReport {
        // A single step is answered whole, because no other request may follow it.
        let is_step = matches!(advance, Advance::Move | Advance::Games(1));
        let (games, allowance, overdue) = match advance {
            Advance::Move | Advance::Games(1) => (1, usize::MAX, self.examine(usize::MAX)),
            Advance::Games(games) => (games.min(self.pace.games), self.pace.allowance, None),
        };
        let checkpoint = self.pace.checkpoint_after(self.done);
        let (target, mut reasons) = (self.done + games, Vec::new());
        let is_prepared = self.trainer.prepare(allowance);
        while is_prepared && self.done < target && self.halt().is_none() && self.exam.is_none() {
            let is_over = match advance {
                Advance::Move => self.trainer.play_turn(),
                Advance::Games(_) => {
                    std::iter::repeat_with(|| self.trainer.play_turn()).any(|is_over| is_over)
                }
            };
            if is_step {
                reasons = self.trainer.reasons();
            }
            if !is_over {
                self.lesson = Tallies::default();
                break;
            }
            self.learn();
            if self.done == checkpoint || self.halt().is_some() || self.has_just_become_unbeatable() {
                self.exam = Some(self.trainer.exam());
            }
        }
        let point = overdue.or_else(|| self.examine(allowance));
        self.report(point, reasons)
    }

    fn learn(&mut self) {
        self.lesson = self.trainer.learn(self.plan.remaining_after(self.done));
        self.unreported.add_all(&self.lesson);
        self.budget.note(self.lesson.len(), self.trainer.known());
        self.done += 1;
    }

    fn halt(&self) -> Option<Halt> {
        if self.done == self.plan.length || self.goal == Goal::Unbeatable && self.unbeatable {
            Some(Halt::Finished)
        } else {
            self.budget.is_full().then_some(Halt::OutOfRoom)
        }
    }

    fn has_just_become_unbeatable(&self) -> bool {
        self.pace.examines_every_game && !self.unbeatable && self.trainer.is_unbeatable()
    }

    /// Carries on with any exam, and gives its point once it is over.
    fn examine(&mut self, allowance: usize) -> Option<CurvePoint> {
        let ExamResult { scores, sample_size, unbeatable } = self.exam.as_mut()?.resume(allowance)?;
        self.exam = None;
        self.unbeatable = unbeatable;
        Some(CurvePoint { done: self.done, scores, sample_size, unbeatable })
    }

    fn report(&mut self, point: Option<CurvePoint>, reasons: Vec<PanelItem>) -> RunReport {
        let (opening, turns) = self.trainer.game();
        RunReport {
            done: self.done,
            opening,
            turns,
            gained: Learning {
                tallies: Rc::new(std::mem::take(&mut self.unreported)),
                networks: self.trainer.known().networks.clone(),
            },
            point,
            lesson: Rc::new(self.lesson.clone()),
            reasons,
            capacity: self.capacity,
            hopeless: self.trainer.is_hopeless(),
            halt: self.halt().filter(|_| self.exam.is_none()),
        }
    }
}

/// The most characters that one change to a tally can add.
const CHANGE_SIZE: usize = 12;

/// The most changes in one game: a pile of 100, taken a match at a time by a student playing itself.
const LONGEST_GAME: usize = 100;

pub(super) struct StorageBudget {
    characters: usize,
    /// What the student knew already, which the run does not store again.
    known: Rc<Tallies>,
    /// The packed size when it was last measured, plus the most that it can have grown since.
    taken: usize,
}

impl StorageBudget {
    pub fn new(characters: usize, student: &Learning) -> Self {
        let mut space = Self { characters, known: student.tallies.clone(), taken: 0 };
        space.measure(student);
        space
    }

    /// Packing is slow, so it is left until the room might be full.
    pub fn note(&mut self, changes: usize, student: &Learning) {
        self.taken += CHANGE_SIZE * changes;
        if self.is_full() {
            self.measure(student);
        }
    }

    /// Whether another game might not fit.
    pub fn is_full(&self) -> bool {
        self.taken + CHANGE_SIZE * LONGEST_GAME > self.characters
    }

    fn measure(&mut self, student: &Learning) {
        let gained = Learning {
            tallies: Rc::new(student.tallies.since(&self.known)),
            networks: student.networks.clone(),
        };
        self.taken = serde_json::to_string(&gained).expect("learning has only string keys").len();
    }
}
