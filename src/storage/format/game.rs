//! One game, finished or not.

use serde::{Deserialize, Serialize};

use super::names::{read_setup, write_setup};
use crate::game::BySide;
use crate::session::{GameRecord, Help, Session};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredGame {
    id: u64,
    link: String,
    /// My card or take and then the opponent's, with 0 for waiting.
    turns: Vec<(u8, u8)>,
    practice: bool,
    /// Since version 2.
    #[serde(default)]
    guided: bool,
    first_leg: Option<(u16, u16)>,
}

impl From<&GameRecord> for StoredGame {
    fn from(game: &GameRecord) -> Self {
        Self {
            id: game.id,
            link: write_setup(&game.setup),
            turns: game.restore().solvable_history().map(|history| history.numbers()).unwrap_or_default(),
            practice: game.help == Help::Practice,
            guided: game.help == Help::Guided,
            first_leg: game.scores_before_swap.map(|totals| (totals.me as u16, totals.them as u16)),
        }
    }
}

impl StoredGame {
    /// Replays it, so what comes out is a legal game.
    pub fn read(&self) -> Result<GameRecord, String> {
        let mut session = Session::new(read_setup(&self.link).map_err(|error| error.to_string())?);
        let illegal = |turn| format!("Turn {} is against the rules.", turn + 1);
        if let Some(mut history) = session.solvable_history() {
            history.push_numbers(&self.turns).map_err(illegal)?;
            session.history = history.as_any();
        }
        session.help = match self {
            Self { practice: true, .. } => Help::Practice,
            Self { guided: true, .. } => Help::Guided,
            _ => Help::None,
        };
        session.scores_before_swap =
            self.first_leg.map(|(me, them)| BySide { me: me.into(), them: them.into() });
        Ok(GameRecord::of(&session, self.id))
    }
}

/// For `#[serde(with)]` on a list of live games.
pub(crate) mod stored_games {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{GameRecord, StoredGame};

    pub fn serialize<S: Serializer>(games: &[GameRecord], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(games.iter().map(StoredGame::from))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<GameRecord>, D::Error> {
        Vec::<StoredGame>::deserialize(deserializer)?
            .iter()
            .map(|game| game.read().map_err(Error::custom))
            .collect()
    }
}
