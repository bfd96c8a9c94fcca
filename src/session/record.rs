//! A game as plain data, for the journal and the worker.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::setup::Setup;
use super::state::{Help, Session};
use crate::catalogue::{AnyMove, GameName};
use crate::game::{BySide, Declaration, Side, Turn};

/// A legal game: its set-up and its moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameRecord {
    /// Tells this game from every other, so that it is counted once. 0 until the first move.
    pub id: u64,
    pub setup: Setup,
    pub turns: Vec<Turn<AnyMove>>,
    /// A resignation or an agreed draw, after the last turn.
    pub declared: Option<Declaration>,
    /// The side whose offer of a draw awaits an answer.
    pub draw_offer: Option<Side>,
    pub help: Help,
    pub scores_before_swap: Option<BySide<i32>>,
}

/// What a bot noted about a game that cannot be worked out from its moves, such as its strength then.
pub(crate) type Figures = BTreeMap<String, f64>;

/// A finished game in the journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FinishedGame {
    /// Milliseconds since 1970, by a clock that may have been wrong. The journal has an order of its own.
    pub finished: u64,
    pub game: GameRecord,
    pub figures: Figures,
}

impl GameRecord {
    pub fn of(session: &Session, id: u64) -> Self {
        let Session { setup, history, help, scores_before_swap, .. } = session;
        Self {
            id,
            setup: setup.clone(),
            turns: history.turns().to_vec(),
            declared: history.declared(),
            draw_offer: session.draw_offer(),
            help: *help,
            scores_before_swap: *scores_before_swap,
        }
    }

    /// A game from its link, and from each side's card or take in each turn, with 0 for waiting.
    #[cfg(test)]
    pub fn example(id: u64, link: &str, turns: &[(u8, u8)]) -> Self {
        let mut session =
            Session::new(Setup::from_query(crate::util::Query::parse(link).unwrap(), 0).unwrap());
        let mut history = session.history.as_game(session.setup.rules.solvable().unwrap());
        history.push_numbers(turns).unwrap();
        session.history = history.as_any();
        Self::of(&session, id)
    }

    pub fn name(&self) -> GameName {
        self.setup.rules.name()
    }

    /// Whether its result goes on the person's record and on the ladder.
    pub fn counts(&self) -> bool {
        self.setup.bot().is_some() && self.help == Help::None && !self.setup.is_custom_position()
    }

    pub fn is_in_progress(&self) -> bool {
        !self.turns.is_empty() && !self.restore().is_over()
    }

    pub fn restore(&self) -> Session {
        let mut session = Session::new(self.setup.clone());
        for &turn in &self.turns {
            assert!(session.history.push(turn), "a record is made only from a legal game");
        }
        if let Some(declaration) = self.declared {
            session.history.declare(declaration);
        }
        if let Some(side) = self.draw_offer {
            session.offer_draw(side);
        }
        session.help = self.help;
        session.scores_before_swap = self.scores_before_swap;
        session
    }
}
