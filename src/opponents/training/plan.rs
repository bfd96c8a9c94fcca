//! What a training run is to do, and what an experiment can change about it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::analysis::Solver;
use crate::bot::Rewards;
use crate::catalogue::{AnyGame, AnyPosition, SolvableGame};
use crate::game::{Side, Solvable};
use crate::session::BotName;
use crate::teaching::{Playable, Start};
use crate::words::{Message, message};

/// Whose memory a run teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum StudentMemory {
    /// That of the bot at the table.
    Saved,
    /// A scratch copy of that.
    Copy,
    /// A scratch memory that knows nothing, so that a link gives the same run on every device.
    Blank,
}

/// A training run. It displays as its link.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TrainingPlan {
    pub rules: AnyGame,
    pub student: BotName,
    /// `None` when the student is its own teacher.
    pub teacher: Option<BotName>,
    /// In the student's [unit](Self::unit).
    pub length: u32,
    /// An index into the student's methods.
    pub method: u8,
    /// Who starts, where the student keeps to one seat, the student being `Them` as it is at the table.
    /// `None` gives the student the seat that can win.
    pub first: Option<Side>,
    pub seed: Option<u64>,
    /// Only a scratch memory is ever taught with any but the default.
    pub knobs: LearnerKnobs,
    pub memory: StudentMemory,
}

impl TrainingPlan {
    /// For a student that only learns games that can be solved.
    pub fn solvable_rules(&self) -> SolvableGame {
        self.rules.solvable().expect("this student learns only solvable games")
    }

    /// The fraction of the run that is still to come.
    pub fn remaining_after(&self, done: u32) -> f32 {
        1.0 - done as f32 / self.length as f32
    }

    /// Whether who starts is all that one game has to tell it from another, and decides who can win.
    /// The student then keeps to one seat.
    pub fn has_seats(&self) -> bool {
        self.rules
            .solvable()
            .is_some_and(|game| game.first_mover(&Start::Usual).is_some() && game.deals().len() == 1)
    }

    /// Who starts, if the student keeps to one seat.
    pub fn starter(&self) -> Option<Side> {
        let game = self.rules.solvable().filter(|_| self.has_seats())?;
        let winning_seat =
            || if Solver::new(game).value(game.deals()[0]) > 0.5 { Side::Them } else { Side::Me };
        Some(self.first.unwrap_or_else(winning_seat))
    }

    /// The openings that the student meets, seen from its opponent's side.
    pub fn openings<G: Solvable>(&self, game: G) -> Vec<G::Position> {
        match self.starter() {
            None => game.openings(),
            Some(Side::Me) => game.deals(),
            Some(Side::Them) => game.deals().into_iter().map(|deal| game.flip(deal)).collect(),
        }
    }

    /// One of the [`openings`](Self::openings). A game that is not solvable has two: its opponent starts, or it does.
    pub fn opening(&self, index: usize) -> AnyPosition {
        match self.rules.solvable() {
            Some(game) => self.openings(game)[index],
            None => self.rules.opening(&Start::Usual, [Side::Me, Side::Them][index], 0),
        }
    }
}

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
    pub fn title(self) -> Message {
        match self {
            Self::Result => message!("train-rule-result"),
            Self::LookBack => message!("train-rule-look-back"),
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
