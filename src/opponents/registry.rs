//! Which code stands behind each bot’s name.

use std::rc::Rc;

use super::fembot::FembotOpponent;
use super::learner::LearnerOpponent;
use super::minimax::MinimaxOpponent;
use super::neural::{NeuralOpponent, neural_bot};
use super::opponent::{BotOpponent, BotState};
use super::perfect::PerfectOpponent;
use super::random::RandomOpponent;
use super::reader::{ReaderOpponent, reader_bot};
use crate::bot::{Bot, Fembot, Learner, Minimax, Perfect, Random};
use crate::catalogue::ListedSolvable;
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

    /// Whether it has a memory of its own, which training can fill.
    pub fn learns(self) -> bool {
        self.opponent().memory().is_some()
    }
}
