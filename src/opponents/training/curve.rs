//! A student's scores over a run.

use serde::{Deserialize, Serialize};

use crate::session::BotName;
use crate::words::{Message, message};

/// What one series of a curve is a score against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Measure {
    Random,
    /// Someone who knows the student's every habit.
    WorstCase,
    Teacher(BotName),
    /// A search as deep as the student's own that counts only pieces.
    PieceCounter,
}

impl Measure {
    pub fn title(self) -> Message {
        match self {
            Self::Random => message!("train-against-random"),
            Self::WorstCase => message!("train-worst-case"),
            Self::Teacher(teacher) => message!("train-against", bot = teacher.title()),
            Self::PieceCounter => message!("train-against-counter"),
        }
    }
}

/// The student's scores after so many games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CurvePoint {
    pub done: u32,
    pub scores: Vec<(Measure, f64)>,
    /// How many games each score was sampled from, unless they are exact.
    pub sample_size: Option<u32>,
    /// Whether no opponent can hold it below what perfect play is worth, when that is anything.
    pub unbeatable: bool,
}

pub(crate) type Curve = Vec<CurvePoint>;

impl CurvePoint {
    pub fn score(&self, measure: Measure) -> Option<f64> {
        self.scores.iter().find(|(taken, _)| *taken == measure).map(|&(_, score)| score)
    }
}
