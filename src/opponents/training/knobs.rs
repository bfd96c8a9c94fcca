//! What an experiment can change about how the Learner learns.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::bot::Rewards;

/// How a finished game changes the tallies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum UpdateRule {
    /// The rule of 1998: every position that it left gets the reward for the game's result.
    #[default]
    Result,
    /// Each position that either side left is judged by the best reply to it, last first.
    LookBack,
}

impl UpdateRule {
    pub fn title(self) -> &'static str {
        match self {
            Self::Result => "1998 rule",
            Self::LookBack => "Look back",
        }
    }
}

/// The default is the Learner of 1998.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LearnerKnobs {
    pub rewards: Rewards,
    /// The percentage of its moves that it makes at random while it trains.
    pub explore: u8,
    pub rule: UpdateRule,
}

impl LearnerKnobs {
    pub const REWARDS: RangeInclusive<i32> = -100..=100;
    pub const EXPLORE: RangeInclusive<i32> = 0..=100;
}
