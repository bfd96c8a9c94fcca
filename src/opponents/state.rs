use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::bot::Learning;
use crate::session::FinishedGame;

/// A bot's saved learning under one set of rules, and the journal games that it may read. Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BotState {
    pub learning: Learning,
    /// The games or lessons that it has learned from.
    pub trained: u32,
    /// The latest games in the journal that it recalls, oldest first.
    pub games: Vec<Rc<FinishedGame>>,
}

impl BotState {
    /// How far back a bot looks in the journal.
    pub const MOST_GAMES: usize = 200;
}

impl From<Learning> for BotState {
    fn from(learning: Learning) -> Self {
        Self { learning, ..Self::default() }
    }
}
