//! Teaching the Learner and Neural, in steps that report their progress exactly.

mod curve;
mod exploit;
mod imitation;
mod lessons;
mod lookahead;
mod pace;
mod plan;
mod practice;
mod room;
mod run;
mod syllabus;
#[cfg(test)]
mod tests;
mod trainer;

pub(crate) use exploit::way_to_beat;
pub(crate) use plan::{Method, Plan};
pub(crate) use practice::practise_until_unbeatable;
pub(crate) use run::{Advance, Halt, Point, Report, Run, Start};
