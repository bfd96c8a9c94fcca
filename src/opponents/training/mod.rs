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

pub(crate) use exam::{Scores, Walk, examine};
pub(crate) use pace::{Costs, Speed, Workload};
pub(crate) use plan::Plan;
pub(crate) use run::{Advance, Goal, Halt, Point, Report, Run, Start};
pub(crate) use story::{Story, stories};
pub(crate) use student::{Method, Progress, Student, Study, Teaching, Usual, students};
pub(crate) use trainer::{Classroom, classroom};
