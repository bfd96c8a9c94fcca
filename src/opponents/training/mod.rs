//! Teaching any [`Student`] any game, in steps that report their progress.

mod curve;
mod defaults;
mod exact_exam;
mod link;
mod messages;
mod pace;
mod plan;
mod run;
mod solvable_trainer;
mod student;
#[cfg(test)]
mod tests;
mod trainer;

pub(crate) use curve::{Curve, CurvePoint, Measure};
pub(crate) use exact_exam::ScoreWalk;
pub(crate) use messages::{Advance, Goal, Halt, RunReport, RunStart};
pub(crate) use pace::{Costs, ExamSize, Speed, Workload};
pub(crate) use plan::{LearnerKnobs, StudentMemory, TrainingPlan, UpdateRule};
pub(crate) use run::TrainingRun;
pub(crate) use solvable_trainer::{LearningRule, solvable_trainer};
pub(crate) use student::{LearningMethod, RunDefaults, RunProgress, Student, TeacherNeed, students};
pub(crate) use trainer::{Exam, ExamResult, Trainer};
