use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Help, Setup, Sitting};
use crate::catalogue::GameName;
use crate::game::{BySide, Game, Move, Query, Side};

/// A game as it is stored and exported: its link, and its moves as people would say them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedGame {
    /// Tells this game from every other, so that it is counted once. 0 until the first move.
    pub id: u64,
    pub link: String,
    /// My card or take and then the opponent's, with 0 for waiting.
    pub turns: Vec<(u8, u8)>,
    pub practice: bool,
    #[serde(default)]
    pub guided: bool,
    pub first_leg: Option<(u16, u16)>,
}

/// What a bot noted about a game that cannot be worked out from its moves, such as its strength then.
pub(crate) type Figures = FxHashMap<String, f64>;

/// A finished game in the journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Played {
    /// Milliseconds since 1970, but always later than the game before.
    pub finished: u64,
    pub game: SavedGame,
    pub figures: Figures,
}

impl SavedGame {
    pub fn of(sitting: &Sitting, id: u64) -> Self {
        let turns = sitting.history.turns().iter().enumerate();
        Self {
            id,
            link: sitting.setup.to_string(),
            turns: turns
                .map(|(at, turn)| (number(sitting, at, turn.me), number(sitting, at, turn.them)))
                .collect(),
            practice: sitting.help == Help::Practice,
            guided: sitting.help == Help::Guided,
            first_leg: sitting.first_leg.map(|totals| (totals.me as u16, totals.them as u16)),
        }
    }

    pub fn setup(&self) -> Result<Setup, String> {
        Setup::from_query(Query::parse(&self.link)?, 0)
    }

    pub fn help(&self) -> Help {
        match self {
            Self { practice: true, .. } => Help::Practice,
            Self { guided: true, .. } => Help::Guided,
            _ => Help::None,
        }
    }

    /// Which game it is and whether it is part-way through, if it replays legally.
    pub fn check(&self) -> Result<(GameName, bool), String> {
        let sitting = self.restore()?;
        Ok((sitting.setup.rules.name(), !sitting.is_over() && !self.turns.is_empty()))
    }

    pub fn restore(&self) -> Result<Sitting, String> {
        let mut sitting = Sitting::new(self.setup()?);
        for (at, &(me, them)) in self.turns.iter().enumerate() {
            let find = |side, said| sitting.moves(side).find(|&chosen| number(&sitting, at, chosen) == said);
            let Some((me, them)) = find(Side::Me, me).zip(find(Side::Them, them)) else {
                return Err(format!("Turn {} is against the rules.", at + 1));
            };
            sitting.history.push(BySide { me, them });
        }
        sitting.help = self.help();
        sitting.first_leg = self.first_leg.map(|(me, them)| BySide { me: me.into(), them: them.into() });
        Ok(sitting)
    }
}

fn number(sitting: &Sitting, turn: usize, chosen: Move) -> u8 {
    sitting.setup.rules.action(sitting.history.at(turn), chosen).map_or(0, |action| action.number)
}
