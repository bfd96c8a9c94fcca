//! What one scene leaves for a later one. It lasts as long as the tab, and every scene works without it.

use serde::{Deserialize, Serialize};

use crate::bot::Learning;
use crate::catalogue::AnyGame;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cast {
    pub seed: u64,
    /// The turns of the first scene's game, as `History::numbers` gives them.
    pub first_game: Vec<(u8, u8)>,
    pub raised: Vec<Raised>,
}

/// A scratch Learner, which the last scene offers to keep.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Raised {
    pub rules: AnyGame,
    pub learning: Learning,
    pub games: u32,
}

impl Cast {
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    pub fn raised_in(&self, rules: AnyGame) -> Option<&Raised> {
        self.raised.iter().find(|raised| raised.rules == rules)
    }

    /// It takes the place of an earlier one under the same rules.
    pub fn raise(&mut self, raised: Raised) {
        self.raised.retain(|earlier| earlier.rules != raised.rules);
        self.raised.push(raised);
    }
}
