//! Teaching any [`Student`] any game, in steps that report their progress.

mod costs;
mod curve;
mod defaults;
mod exact_exam;
mod knobs;
mod link;
mod messages;
mod pace;
mod plan;
mod run;
mod solvable_trainer;
mod storage_budget;
mod story;
mod student;
#[cfg(test)]
mod tests;
mod trainer;

pub(crate) use costs::{Costs, ExamSize, Workload};
pub(crate) use curve::{Curve, CurvePoint, Measure};
pub(crate) use exact_exam::ScoreWalk;
pub(crate) use knobs::{LearnerKnobs, UpdateRule};
pub(crate) use messages::{Advance, Goal, Halt, RunReport, RunStart};
pub(crate) use pace::Speed;
pub(crate) use plan::{StudentMemory, TrainingPlan};
pub(crate) use run::TrainingRun;
pub(crate) use solvable_trainer::{LearningRule, solvable_trainer};
pub(crate) use story::Story;
pub(crate) use student::{LearningMethod, RunDefaults, RunProgress, Student, TeacherNeed, stories, students};
pub(crate) use trainer::{Exam, ExamResult, Trainer};
