//! Any bot at a Checkers table.

use super::reasons::reasons;
use crate::bot::checkers::{CheckersBot, CheckersLevel, CheckersWeights};
use crate::catalogue::{AnyMove, Listed};
use crate::game::Side;
use crate::game::checkers::{Checkers, CheckersColour, CheckersRecord};
use crate::opponents::panel::BotPanel;
use crate::opponents::player::{Player, Thought};
use crate::opponents::state::BotState;
use crate::session::{BotName, Session};

/// It takes a draw when it expects less than this.
const BEHIND: f64 = 0.45;
/// Once so many moves have been played by either side, it also takes one in a level game.
const LONG_GAME: usize = 40;

impl BotName {
    /// How it plays Checkers. Only the Learner uses the state, and only Minimax the level.
    pub fn checkers_bot(self, known: &BotState, level: Option<u8>) -> CheckersBot {
        match (self, level.map(CheckersLevel::try_from)) {
            (Self::Random, _) => CheckersBot::Random,
            (Self::Fembot, _) => CheckersBot::Fembot,
            (Self::Learner, _) => CheckersBot::Learner(CheckersWeights::from_learning(&known.learning)),
            (Self::Minimax, Some(Ok(level))) => CheckersBot::Minimax(level),
            _ => unreachable!("a link is refused unless its bot and level are in the line-up"),
        }
    }
}

pub(super) fn record_of(session: &Session) -> CheckersRecord {
    session.history.checkers_record().expect("the registry seats these players only for Checkers")
}

fn bots_colour(session: &Session) -> CheckersColour {
    Checkers.narrow(session.history.view(Side::Them)).me()
}

pub(crate) struct CheckersPlayer {
    pub name: BotName,
    pub known: BotState,
}

impl CheckersPlayer {
    fn bot(&self, session: &Session) -> CheckersBot {
        self.name.checkers_bot(&self.known, session.setup.level())
    }
}

impl Player for CheckersPlayer {
    fn think(&self, session: &Session) -> Thought {
        let record = record_of(session);
        let is_to_move = record.board().turn() == bots_colour(session);
        let choice = is_to_move.then(|| self.bot(session).choose(&record, session.setup.seed)).flatten();
        choice.map_or_else(Thought::waiting, |choice| Thought {
            chosen: AnyMove::Checkers(choice.chosen),
            reasons: reasons(record.board(), &choice),
            ..Thought::waiting()
        })
    }

    fn panel(&self, _: &Session) -> BotPanel {
        let line = match self.name {
            BotName::Fembot => "Too many endings to count, so it plays some at random.",
            BotName::Minimax => "Looks ahead, and expects your best reply.",
            BotName::Learner => "Looks three moves ahead, and learns what to look for.",
            _ => "Shuts its eyes and picks anything.",
        };
        BotPanel { line: line.to_owned(), ..BotPanel::default() }
    }

    fn accepts_draw(&self, session: &Session) -> bool {
        let record = record_of(session);
        let chances = self.bot(session).chances(&record, bots_colour(session), session.setup.seed);
        chances < if record.moves().len() < LONG_GAME { BEHIND } else { 1.0 - BEHIND }
    }
}
