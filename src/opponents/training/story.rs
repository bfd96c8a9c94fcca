use super::curve::{CurvePoint, Measure};
use super::pace::Speed;
use super::plan::TrainingPlan;
use crate::catalogue::AnyGame;
use crate::session::BotName;
use crate::words::{Message, message};

/// A run that makes a point. It always teaches a blank scratch memory.
#[derive(Clone)]
pub(crate) struct Story {
    pub title: Message,
    /// What to think about before watching it.
    pub question: Message,
    /// The series whose shape is to be predicted.
    pub measure: Measure,
    /// It has a seed only if luck could otherwise spoil the point.
    pub plan: TrainingPlan,
    pub speed: Speed,
    /// The point, if the last scores bear it out.
    pub moral: fn(&CurvePoint) -> Option<Message>,
}

impl Story {
    /// Such as `Matchsticks from Perfect`.
    pub fn title_of(rules: AnyGame, teacher: BotName) -> Message {
        message!("train-stories-from-teacher", game = rules.name().title(), teacher = teacher.title())
    }
}
