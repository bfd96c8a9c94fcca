//! Teaching any [`Student`] any game, in steps that report their progress exactly.

mod exam;
mod pace;
mod plan;
mod run;
mod storage_budget;
mod story;
mod student;
#[cfg(test)]
mod tests;
mod trainer;

pub(crate) use exam::{ExamScores, ScoreWalk, examine};
pub(crate) use pace::{Costs, Speed, Workload};
pub(crate) use plan::TrainingPlan;
pub(crate) use run::{Advance, CurvePoint, Goal, Halt, RunReport, RunStart, TrainingRun};
pub(crate) use story::{Story, stories};
pub(crate) use student::{
    LearningMethod, LearningRule, RunDefaults, RunProgress, Student, TeacherNeed, students,
};
pub(crate) use trainer::{Trainer, game_trainer};
