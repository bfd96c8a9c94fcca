//! Which code stands behind each bot’s name.

use std::rc::Rc;

use super::checkers::{CheckersLearnerPlayer, CheckersMemory, CheckersPlayer};
use super::fembot::FembotOpponent;
use super::learned::BotMemory;
use super::learner::LearnerOpponent;
use super::minimax::MinimaxOpponent;
use super::neural::{NeuralOpponent, neural_bot};
use super::opponent::BotOpponent;
use super::perfect::PerfectOpponent;
use super::player::{Player, Seat};
use super::random::RandomOpponent;
use super::reader::{ReaderOpponent, reader_bot};
use super::state::BotState;
use crate::bot::{Bot, Fembot, Learner, Minimax, Perfect, Random};
use crate::catalogue::{AnyGame, ListedSolvable};
use crate::session::BotName;

impl BotName {
    pub fn opponent(self) -> &'static dyn BotOpponent {
        match self {
            Self::Random => &RandomOpponent,
            Self::Learner => &LearnerOpponent,
            Self::Neural => &NeuralOpponent,
            Self::Fembot => &FembotOpponent,
            Self::Minimax => &MinimaxOpponent,
            Self::Perfect => &PerfectOpponent,
            Self::Reader => &ReaderOpponent,
        }
    }

    /// How it plays, compiled for one game so that exact analyses run at full speed.
    pub fn build<G: ListedSolvable>(self, game: G, known: &BotState) -> Rc<dyn Bot<G>> {
        match self {
            Self::Random => Rc::new(Random::new(game)),
            Self::Learner => Rc::new(Learner::knowing(game, known.learning.tallies.clone())),
            Self::Neural => neural_bot(game, &known.learning),
            Self::Fembot => Rc::new(Fembot::new(game)),
            Self::Minimax => Rc::new(Minimax::new(game)),
            Self::Perfect => Rc::new(Perfect::new(game)),
            Self::Reader => Rc::new(reader_bot(game, known, None)),
        }
    }

    /// What it keeps between games under these rules, if anything.
    pub fn memory(self, rules: AnyGame) -> Option<&'static dyn BotMemory> {
        match (rules, self) {
            (AnyGame::Checkers(_), Self::Learner) => Some(&CheckersMemory),
            _ => rules.solvable().and_then(|_| self.opponent().memory()),
        }
    }

    /// Whether it has a memory of its own, which training can fill.
    pub fn learns(self) -> bool {
        self.opponent().memory().is_some()
    }
}

pub(super) fn seat_player(Seat { bot, rules, known }: Seat<AnyGame>) -> Box<dyn Player> {
    match rules.solvable() {
        Some(rules) => bot.opponent().player(Seat { bot, rules, known }),
        None if bot == BotName::Learner => Box::new(CheckersLearnerPlayer::new(known)),
        None => Box::new(CheckersPlayer { name: bot, known }),
    }
}
