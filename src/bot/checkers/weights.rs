use std::collections::BTreeMap;
use std::ops::{Add, AddAssign, Neg, Sub};

use serde::{Deserialize, Serialize};
use strum::EnumCount;

use super::features::{CheckersFeature, ONE, for_each_lead};
use super::score::{CheckersEvaluator, CheckersScore, SCALE};
use crate::game::checkers::CheckersBoard;

/// What each feature is worth, in log-odds of winning; or a change to that. The default is all 0.
///
/// A weight has four decimal places, so changes add up exactly, in any order. It is serialised as a map
/// from each feature's name to its weight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<CheckersFeature, f64>", into = "BTreeMap<CheckersFeature, f64>")]
pub struct CheckersWeights([i32; CheckersFeature::COUNT]);

/// Far beyond what learning reaches, and small enough that no estimate passes for a forced win.
const LARGEST: f64 = 100.0;

impl CheckersWeights {
    pub(crate) const LARGEST: f64 = LARGEST;

    /// Each weight is rounded to four places, and kept between −100 and 100.
    pub fn from_fn(mut weight: impl FnMut(CheckersFeature) -> f64) -> Self {
        Self(std::array::from_fn(|index| {
            (weight(CheckersFeature::ALL[index]).clamp(-LARGEST, LARGEST) * SCALE).round() as i32
        }))
    }

    /// A man is worth 1, a king 1.5, and nothing else counts.
    pub fn piece_counter() -> Self {
        Self::from_fn(|feature| match feature {
            CheckersFeature::Men => 1.0,
            CheckersFeature::Kings => 1.5,
            _ => 0.0,
        })
    }

    /// The weight of one feature.
    pub fn get(&self, feature: CheckersFeature) -> f64 {
        f64::from(self.0[feature as usize]) / SCALE
    }

    /// What a board is worth to the side to move, without looking ahead.
    #[inline(never)]
    pub fn evaluate(&self, board: &CheckersBoard) -> CheckersScore {
        let mut sum = 0;
        for_each_lead(
            board,
            #[inline(always)]
            |feature, lead| sum += self.0[feature as usize] as i64 * lead as i64,
        );
        CheckersScore((sum / ONE as i64) as i32)
    }
}

impl CheckersEvaluator for CheckersWeights {
    #[inline(always)]
    fn estimate(&mut self, board: &CheckersBoard) -> CheckersScore {
        self.evaluate(board)
    }
}

impl Add for CheckersWeights {
    type Output = Self;

    fn add(self, change: Self) -> Self {
        Self::from_fn(|feature| self.get(feature) + change.get(feature))
    }
}

impl AddAssign for CheckersWeights {
    fn add_assign(&mut self, change: Self) {
        *self = *self + change;
    }
}

impl Neg for CheckersWeights {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.map(Neg::neg))
    }
}

impl Sub for CheckersWeights {
    type Output = Self;

    fn sub(self, change: Self) -> Self {
        self + -change
    }
}

impl From<CheckersWeights> for BTreeMap<CheckersFeature, f64> {
    fn from(weights: CheckersWeights) -> Self {
        CheckersFeature::ALL.iter().map(|&feature| (feature, weights.get(feature))).collect()
    }
}

/// A feature that is left out has the weight 0.
impl TryFrom<BTreeMap<CheckersFeature, f64>> for CheckersWeights {
    type Error = String;

    fn try_from(named: BTreeMap<CheckersFeature, f64>) -> Result<Self, String> {
        match named.iter().find(|(_, weight)| !(-LARGEST..=LARGEST).contains(*weight)) {
            Some((feature, _)) => {
                Err(format!("The weight of “{}” must be from −{LARGEST} to {LARGEST}.", feature.name()))
            }
            None => Ok(Self::from_fn(|feature| named.get(&feature).copied().unwrap_or(0.0))),
        }
    }
}
