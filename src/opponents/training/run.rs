use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::pace::Pace;
use super::plan::TrainingPlan;
use super::storage_budget::StorageBudget;
use super::trainer::Trainer;
use crate::bot::{Learning, Tallies};
use crate::catalogue::SolvableGame;
use crate::game::{History, Turn};
use crate::opponents::panel::PanelItem;
use crate::opponents::state::BotState;

/// What ends a run before its length does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Goal {
    WholeLength,
    Unbeatable,
}

/// What a run begins from.
#[derive(Serialize, Deserialize)]
pub(crate) struct RunStart {
    pub plan: TrainingPlan,
    pub seed: u64,
    pub student: Learning,
    pub teacher: BotState,
    pub goal: Goal,
    /// The characters of storage that the result may take.
    pub free_space: u32,
}

#[cfg(any(test, feature = "internals"))]
impl RunStart {
    /// The whole of a run, between bots that know nothing and with no limit on storage.
    #[cfg(any(test, feature = "internals"))]
    pub fn blank(plan: TrainingPlan, seed: u64) -> Self {
        let (student, teacher) = Default::default();
        Self { plan, seed, student, teacher, goal: Goal::WholeLength, free_space: u32::MAX }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Advance {
    Move,
    /// This many games at most. A run stops short to report each point of its curve, and often
    /// enough to show its progress. Asked for several, it may play none while it prepares
    /// lessons or marks a point.
    Games(u32),
}

/// The student's exact scores after so many games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CurvePoint {
    pub done: u32,
    pub against_teacher: f64,
    pub against_random: f64,
    pub worst_case: f64,
    /// Whether no opponent can hold it below what perfect play is worth, when that is anything.
    pub unbeatable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Halt {
    Finished,
    OutOfRoom,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct RunReport {
    pub done: u32,
    /// The latest game: an index into the plan's openings, and its turns so far.
    pub opening: u32,
    pub turns: Vec<Turn>,
    /// The changes to the tallies since the last report, or the networks as they now are.
    pub gained: Learning,
    pub point: Option<CurvePoint>,
    /// What the latest game added to the tallies, once it is over.
    pub lesson: Rc<Tallies>,
    /// Why the student made its last move, after a single step. A faster run leaves no time to read it.
    pub reasons: Vec<PanelItem>,
    /// How many numbers the student's memory has a place for.
    pub capacity: u32,
    /// Whether the student’s seat loses even with perfect play.
    pub hopeless: bool,
    pub halt: Option<Halt>,
}

/// Decides when a student plays, is marked and stops.
pub(crate) struct TrainingRun {
    plan: TrainingPlan,
    goal: Goal,
    class: Box<dyn Trainer>,
    space: StorageBudget,
    pace: Pace,
    /// What perfect play scores from the student's seat.
    par: f64,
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
        let class = plan.student_of().trainer(&start);
        drop(start);
        let mut run = Self {
            plan,
            goal,
            space: StorageBudget::new(free_space as usize, class.known()),
            pace: Pace::new(&plan),
            par: class.par(),
            capacity: class.capacity(),
            class,
            done: 0,
            unbeatable: false,
            lesson: Tallies::default(),
            unreported: Tallies::default(),
        };
        run.class.begin_exam();
        let point = run.mark(usize::MAX);
        let report = run.report(point, Vec::new());
        (run, report)
    }

    pub fn advance(&mut self, advance: Advance) -> RunReport {
        // A single step is answered whole, because no other request may follow it.
        let is_step = matches!(advance, Advance::Move | Advance::Games(1));
        let (games, allowance, overdue) = match advance {
            Advance::Move | Advance::Games(1) => (1, usize::MAX, self.mark(usize::MAX)),
            Advance::Games(games) => (games.min(self.pace.games), self.pace.positions, None),
        };
        let checkpoint = self.pace.checkpoint_after(self.done);
        let (target, mut reasons) = (self.done + games, Vec::new());
        let is_prepared = self.class.prepare(allowance);
        while is_prepared && self.done < target && self.halt().is_none() && !self.class.is_in_exam() {
            let is_over = match advance {
                Advance::Move => self.class.play_turn(),
                Advance::Games(_) => std::iter::repeat_with(|| self.class.play_turn()).any(|is_over| is_over),
            };
            if is_step && let Some(choice) = self.class.latest_choice() {
                reasons = self.plan.student.opponent().reasons(&choice);
            }
            if !is_over {
                self.lesson = Tallies::default();
                break;
            }
            self.learn();
            if self.done == checkpoint || self.halt().is_some() || self.has_broken_through() {
                self.class.begin_exam();
            }
        }
        let point = overdue.or_else(|| self.mark(allowance));
        self.report(point, reasons)
    }

    fn learn(&mut self) {
        self.lesson = self.class.learn(self.plan.remaining_after(self.done));
        self.unreported.add_all(&self.lesson);
        self.space.note(self.lesson.len(), self.class.known());
        self.done += 1;
    }

    fn halt(&self) -> Option<Halt> {
        if self.done == self.plan.length || self.goal == Goal::Unbeatable && self.unbeatable {
            Some(Halt::Finished)
        } else {
            self.space.is_full().then_some(Halt::OutOfRoom)
        }
    }

    /// Whether the latest game made the student unbeatable, where that is cheap to find out.
    fn has_broken_through(&self) -> bool {
        self.pace.marks_every_game && !self.unbeatable && self.is_unbeatable(self.class.worst_case())
    }

    fn is_unbeatable(&self, worst_case: f64) -> bool {
        self.par > 0.0 && worst_case > self.par - self.plan.student_of().slack()
    }

    /// Carries on with any exam, and gives its point once it is over.
    fn mark(&mut self, allowance: usize) -> Option<CurvePoint> {
        let scores = self.class.mark(allowance)?;
        self.unbeatable = self.is_unbeatable(scores.worst_case);
        Some(CurvePoint {
            done: self.done,
            against_teacher: scores.against_teacher,
            against_random: scores.against_random,
            worst_case: scores.worst_case,
            unbeatable: self.unbeatable,
        })
    }

    fn report(&mut self, point: Option<CurvePoint>, reasons: Vec<PanelItem>) -> RunReport {
        let (opening, turns) = self.class.game();
        RunReport {
            done: self.done,
            opening,
            turns,
            gained: Learning {
                tallies: Rc::new(std::mem::take(&mut self.unreported)),
                networks: self.class.known().networks.clone(),
            },
            point,
            lesson: Rc::new(self.lesson.clone()),
            reasons,
            capacity: self.capacity,
            hopeless: self.par == 0.0,
            halt: self.halt().filter(|_| !self.class.is_in_exam()),
        }
    }
}

impl RunReport {
    pub fn history(&self, plan: &TrainingPlan) -> History<SolvableGame> {
        let mut history = History::new(plan.rules, plan.openings(plan.rules)[self.opening as usize]);
        for &turn in &self.turns {
            history.push(turn);
        }
        history
    }
}
