//! Any bot at a Checkers table.

use super::reasons::reasons;
use crate::bot::checkers::{CheckersBot, CheckersLevel, CheckersWeights, SearchLimit};
use crate::catalogue::{AnyGame, AnyMove, Listed};
use crate::game::Side;
use crate::game::checkers::{Checkers, CheckersColour, CheckersRecord};
use crate::opponents::{BotPanel, BotState, Player, Seat, Thought};
use crate::session::{BotName, OwnName, Session};
use crate::words::{Message, message};

pub(crate) const ZERO_NAME: BotName =
    BotName::Own(&OwnName { word: "zero", title: message!("checkers-bots-zero-name") });

/// It takes a draw when it expects less than this.
const BEHIND: f64 = 0.45;
/// Once so many moves have been played by either side, it also takes one in a level game.
const LONG_GAME: usize = 40;

/// How a bot plays Checkers, if it does. Only the Learner uses the state, and only Minimax the level.
pub(super) fn checkers_bot(name: BotName, known: &BotState, level: Option<u8>) -> Option<CheckersBot> {
    Some(match name {
        BotName::Random => CheckersBot::Random,
        BotName::Fembot => CheckersBot::Fembot,
        BotName::Learner => CheckersBot::Learner(CheckersWeights::from_learning(&known.learning)),
        BotName::Minimax => CheckersBot::Minimax(CheckersLevel::try_from(level?).ok()?),
        _ if name == ZERO_NAME => CheckersBot::Zero,
        _ => return None,
    })
}

/// How a bot plays Checkers, in one line.
pub(super) fn line(name: BotName, level: Option<u8>) -> Message {
    match checkers_bot(name, &BotState::default(), level) {
        Some(CheckersBot::Fembot) => message!("checkers-bots-fembot-line"),
        Some(CheckersBot::Learner(_)) => message!("checkers-bots-learner-line"),
        Some(CheckersBot::Minimax(level)) => match level.search().limit {
            SearchLimit::Positions(positions @ 2..) => message!("checkers-bots-minimax-line", positions),
            _ => message!("checkers-bots-minimax-shallow-line"),
        },
        _ => name.profile().line.clone(),
    }
}

pub(super) fn record_of(session: &Session) -> CheckersRecord {
    session.history.checkers_record().expect("only Checkers seats these players")
}

pub(super) fn bots_colour(session: &Session) -> CheckersColour {
    Checkers.narrow(session.history.view(Side::Them)).me()
}

pub(crate) struct CheckersPlayer {
    pub name: BotName,
    pub known: BotState,
}

impl CheckersPlayer {
    pub fn boxed(Seat { bot, known, .. }: Seat<AnyGame>) -> Box<dyn Player> {
        Box::new(Self { name: bot, known })
    }

    fn bot(&self, session: &Session) -> CheckersBot {
        checkers_bot(self.name, &self.known, session.setup.level())
            .expect("a set-up has only a listed bot and level")
    }
}

impl Player for CheckersPlayer {
    fn think(&self, session: &Session) -> Thought {
        let record = record_of(session);
        let is_to_move = record.board().turn() == bots_colour(session);
        let choice = is_to_move.then(|| self.bot(session).choose(&record, session.setup.seed)).flatten();
        choice.map_or_else(Thought::waiting, |choice| Thought {
            chosen: AnyMove::Checkers(choice.chosen),
            reasons: reasons(self.bot(session), record.board(), &choice),
            ..Thought::waiting()
        })
    }

    fn panel(&self, session: &Session) -> BotPanel {
        BotPanel { line: line(self.name, session.setup.level()), ..BotPanel::default() }
    }

    fn accepts_draw(&self, session: &Session) -> bool {
        let record = record_of(session);
        let chances = self.bot(session).chances(&record, bots_colour(session), session.setup.seed);
        chances < if record.moves().len() < LONG_GAME { BEHIND } else { 1.0 - BEHIND }
    }
}
