use super::curve::{CurvePoint, Measure};
use super::pace::Speed;
use super::plan::TrainingPlan;

/// A run that makes a point. It always teaches a blank scratch memory.
#[derive(Clone)]
pub(crate) struct Story {
    pub title: String,
    /// What to think about before watching it.
    pub question: &'static str,
    /// The series whose shape is to be predicted.
    pub measure: Measure,
    /// It has a seed only if luck could otherwise spoil the point.
    pub plan: TrainingPlan,
    pub speed: Speed,
    /// The point, if the last scores bear it out.
    pub moral: fn(&CurvePoint) -> Option<String>,
}

impl Story {
    /// Such as `Matchsticks from Perfect`.
    pub fn title_of(plan: TrainingPlan) -> String {
        format!(
            "{} from {}",
            plan.rules.name().title(),
            plan.teacher.map_or("itself", |teacher| teacher.title())
        )
    }
}
