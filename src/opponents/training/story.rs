use itertools::Itertools;

use super::pace::Speed;
use super::plan::TrainingPlan;
use super::run::CurvePoint;
use super::student::students;
use crate::catalogue::SolvableGame;
use crate::game::Solvable;

/// A run from a blank memory that makes a point.
#[derive(Clone)]
pub(crate) struct Story {
    pub title: String,
    /// What to predict before watching it.
    pub question: &'static str,
    /// It has a seed only if luck could otherwise spoil the point.
    pub plan: TrainingPlan,
    pub speed: Speed,
    /// The point, if the last scores bear it out.
    pub moral: fn(&CurvePoint) -> Option<String>,
}

/// Every student's stories, each student's smallest game first.
pub(crate) fn stories() -> Vec<Story> {
    let games = SolvableGame::standard().sorted_by_key(|rules| rules.slots()).collect_vec();
    let students = students().filter_map(|bot| bot.opponent().student());
    students.flat_map(|student| games.iter().flat_map(|&rules| student.stories(rules))).collect()
}
