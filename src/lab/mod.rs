//! Exact answers to NRICH's questions about any pack, and the arena.

mod arena;
mod findings;
mod hands;
mod survey;
#[cfg(test)]
mod tests;

use crate::catalogue::{GameName, Rules};
use crate::roster::BotName;
use std::fmt;

pub(crate) use arena::ArenaRow;
pub(crate) use findings::{Finding, Findings, investigate};
pub(crate) use survey::{Survey, card_powers, lopsided_deals};

use crate::analysis::Solver;
use crate::game::{Keyword, Matchsticks, Query};

/// The bots whose play the lab's answers can assume.
pub(crate) const STYLES: [BotName; 3] = [BotName::Random, BotName::Fembot, BotName::Perfect];

/// What the lab is looking at. It displays as its link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Inquiry {
    pub rules: Rules,
    pub style: BotName,
}

impl Inquiry {
    pub fn usual(rules: Rules) -> Self {
        Self { rules, style: BotName::Perfect }
    }

    pub fn from_query(mut query: Query) -> Result<Self, String> {
        let usual = Self::usual(Rules::take_from(&mut query)?);
        let style = query.take("play", |word| {
            BotName::from_word(word)
                .ok()
                .filter(|bot| STYLES.contains(bot))
                .ok_or("It must be random, fembot or perfect.")
        })?;
        query.finish().map(|()| Self { style: style.unwrap_or(usual.style), ..usual })
    }
}

impl fmt::Display for Inquiry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rules {
            Rules::Femto(_) => write!(f, "lab?{}&play={}", self.rules.parameters(), self.style.word()),
            Rules::Matchsticks(_) => write!(f, "lab?game=matchsticks&{}", self.rules.parameters()),
        }
    }
}

/// For each pile from 1 up, whether the player to move can force a win.
pub(crate) fn winning_piles(game: Matchsticks) -> Vec<bool> {
    let solver = Solver::new(game);
    (1..=game.pile()).map(|left| solver.value(game.facing(left)) > 0.5).collect()
}
