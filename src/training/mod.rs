//! Teaching any [`Student`] any game, in steps that report their progress exactly.

mod classroom;
mod curve;
mod exploit;
mod imitation;
mod lessons;
mod lookahead;
mod pace;
mod plan;
mod run;
mod space;
mod story;
mod student;
mod syllabus;
#[cfg(test)]
mod tests;

pub(crate) use classroom::{Classroom, classroom};
pub(crate) use curve::{Scores, examine};
pub(crate) use exploit::{SEEDS_TO_TRY, way_to_beat};
pub(crate) use imitation::Imitation;
pub(crate) use lookahead::SelfStudy;
pub(crate) use pace::{Costs, Speed, Workload};
pub(crate) use plan::Plan;
pub(crate) use run::{Advance, Goal, Halt, Point, Report, Run, Start};
pub(crate) use story::{Story, stories};
pub(crate) use student::{Method, Progress, Student, Study, Teaching, Usual, students};
