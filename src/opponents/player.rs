//! A bot at the table, in any game.

use serde::{Deserialize, Serialize};

use super::memory::{BotState, solvable};
use super::panel::{BotPanel, PanelItem};
use crate::catalogue::{AnyGame, AnyMove, SolvableGame};
use crate::game::Game;
use crate::session::{BotName, Figures, Session};

/// Who is playing what, and knowing what. The bot is `Side::Them`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat<G = SolvableGame> {
    pub bot: BotName,
    pub rules: G,
    pub known: BotState,
}

impl Seat<AnyGame> {
    /// For a general bot.
    pub(super) fn solvable(self) -> Seat {
        Seat { bot: self.bot, rules: solvable(self.rules), known: self.known }
    }
}

/// All that a bot settles about a turn before the person moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Thought {
    pub chosen: AnyMove,
    pub reasons: Vec<PanelItem>,
    /// What it expects the person to do.
    pub guess: Option<AnyMove>,
}

impl Thought {
    pub fn waiting() -> Self {
        Self { chosen: AnyGame::WAIT, reasons: Vec::new(), guess: None }
    }
}

pub(crate) trait Player {
    /// Its move in the next turn. The same session always gives the same move.
    fn think(&self, session: &Session) -> Thought;

    fn panel(&self, session: &Session) -> BotPanel;

    /// What to note in the journal. It is asked as it was seated for the game, before any lesson.
    fn figures(&self, _finished: &Session) -> Figures {
        Figures::default()
    }

    fn accepts_draw(&self, _session: &Session) -> bool {
        false
    }

    /// The person's best move against it. Only a bot that offers to guide them is asked.
    fn tip(&self, _session: &Session) -> Option<AnyMove> {
        None
    }
}
