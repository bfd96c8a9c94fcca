//! The curve that someone expects of a story: picked, or sketched.

use strum::VariantArray;

use crate::words::{Message, message};

/// A prediction has a height at each of this many steps across the chart, after the first.
const STEPS: u8 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum CurveShape {
    Fast,
    Steady,
    Flat,
}

impl CurveShape {
    pub fn title(self) -> Message {
        match self {
            Self::Fast => message!("train-shape-fast"),
            Self::Steady => message!("train-shape-steady"),
            Self::Flat => message!("train-shape-flat"),
        }
    }

    /// Its points from this first score, each a fraction of the run and a score.
    pub fn points(self, first: f64) -> Vec<(f64, f64)> {
        let gain = |across: f64| match self {
            Self::Fast => 1.0 - (1.0 - across).powi(8),
            Self::Steady => 0.9 * across,
            Self::Flat => 0.1 * across,
        };
        (0..=STEPS).map(fraction).map(|across| (across, first + (1.0 - first) * gain(across))).collect()
    }
}

fn fraction(step: u8) -> f64 {
    f64::from(step) / f64::from(STEPS)
}

#[derive(Clone, Copy)]
pub(crate) enum PredictionEdit {
    Pick(CurveShape),
    /// Begins a new sketch at a fraction of the run, and a score.
    PenDown(f64, f64),
    PenMove(f64, f64),
}

#[derive(Default)]
pub(super) enum Prediction {
    #[default]
    None,
    Picked(CurveShape),
    /// The score at each step that the pen has touched.
    Sketched(Vec<Option<f64>>),
}

impl Prediction {
    pub fn edit(&mut self, edit: PredictionEdit) {
        match edit {
            PredictionEdit::Pick(shape) => *self = Self::Picked(shape),
            PredictionEdit::PenDown(across, score) => {
                *self = Self::Sketched(vec![None; usize::from(STEPS) + 1]);
                self.edit(PredictionEdit::PenMove(across, score));
            }
            PredictionEdit::PenMove(across, score) => {
                if let Self::Sketched(scores) = self {
                    let step = (across.clamp(0.0, 1.0) * f64::from(STEPS)).round();
                    scores[step as usize] = Some(score.clamp(0.0, 1.0));
                }
            }
        }
    }

    /// Each is a fraction of the run and a score. A picked shape begins at the student's first score.
    pub fn points(&self, first: f64) -> Vec<(f64, f64)> {
        match self {
            Self::None => Vec::new(),
            Self::Picked(shape) => shape.points(first),
            Self::Sketched(scores) => {
                (0..).zip(scores).filter_map(|(step, &score)| Some((fraction(step), score?))).collect()
            }
        }
    }
}
