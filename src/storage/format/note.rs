//! Saved data that is not a sum. Times are milliseconds since 1970.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::game::StoredGame;
use crate::session::FinishedGame;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SolvedPuzzle {
    pub puzzle: String,
    /// Milliseconds since 1970.
    pub at: u64,
    /// The tries that came before the one that solved it.
    #[serde(default)]
    pub slips: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredFinishedGame {
    finished: u64,
    /// Its place in the journal, where a wrong clock has made that differ from its time. Since version 3.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    order: Option<u64>,
    game: StoredGame,
    /// Each is its 64 bits in hexadecimal. A decimal can come back a last digit out, and a bot that goes
    /// by it would then play a seeded game differently after a reload.
    figures: BTreeMap<String, String>,
}

impl StoredFinishedGame {
    pub fn new(played: &FinishedGame, order: u64) -> Self {
        let figures =
            played.figures.iter().map(|(name, figure)| (name.clone(), format!("{:016x}", figure.to_bits())));
        Self {
            finished: played.finished,
            order: (order != played.finished).then_some(order),
            game: (&played.game).into(),
            figures: figures.collect(),
        }
    }

    pub fn order(&self) -> u64 {
        self.order.unwrap_or(self.finished)
    }

    pub fn read(self) -> Result<FinishedGame, String> {
        let figure = |(name, bits): (String, String)| {
            let figure = u64::from_str_radix(&bits, 16).ok().map(f64::from_bits);
            Some((name, figure.filter(|figure| bits.len() == 16 && figure.is_finite())?))
        };
        let figures = self.figures.into_iter().map(figure).collect::<Option<_>>();
        let figures = figures.ok_or("A bot’s figure has been altered.")?;
        Ok(FinishedGame { finished: self.finished, game: self.game.read()?, figures })
    }
}
