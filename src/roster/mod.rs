//! The bots that the page offers. This is the one place that lists them.
//!
//! Each is a [`Character`] in a file or folder of its own, with its face, its panel and, if it
//! learns, its memory.

mod character;
#[cfg(test)]
mod conformance;
mod exhibit;
mod fembot;
mod learner;
mod memory;
mod mind;
mod minimax;
mod neural;
mod perfect;
mod random;
mod reader;
mod reasons;

use std::rc::Rc;

pub(crate) use character::{Character, Face, Known, Persona};
pub(crate) use exhibit::{Bar, Exhibit, Offer, Portrait};
pub(crate) use memory::{Exported, Memory};
pub(crate) use mind::{Answer, Minds, Question, Seat, Thought};
pub(crate) use reasons::Choice;
use serde::{Deserialize, Serialize};

use crate::bot::{Bot, Fembot, Learner, Minimax, Perfect, Random};
use crate::catalogue::{Effort, Listed};
use crate::game::keywords;

/// In the order of the ladder, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum BotName {
    Random,
    Learner,
    Neural,
    Fembot,
    Minimax,
    Perfect,
    Reader,
}

keywords!(BotName {
    Random => "random",
    Learner => "learner",
    Neural => "neural",
    Fembot => "fembot",
    Minimax => "minimax",
    Perfect => "perfect",
    Reader => "reader",
});

impl BotName {
    pub fn character(self) -> &'static dyn Character {
        match self {
            Self::Random => &random::Shrug,
            Self::Learner => &learner::Pupil,
            Self::Neural => &neural::Hunches,
            Self::Fembot => &fembot::Counter,
            Self::Minimax => &minimax::Worrier,
            Self::Perfect => &perfect::Sage,
            Self::Reader => &reader::Watcher,
        }
    }

    /// How it plays, compiled for one game so that exact analyses run at full speed.
    pub fn build<G: Listed>(self, game: G, known: &Known) -> Rc<dyn Bot<G>> {
        match self {
            Self::Random => Rc::new(Random::new(game)),
            Self::Learner => Rc::new(Learner::knowing(game, known.learning.tallies.clone())),
            Self::Neural => neural::build(game, &known.learning),
            Self::Fembot => Rc::new(Fembot::new(game)),
            Self::Minimax => Rc::new(Minimax::new(game)),
            Self::Perfect => Rc::new(Perfect::new(game)),
            Self::Reader => Rc::new(reader::build(game, known, None)),
        }
    }

    /// Whom a link means if it names no opponent.
    pub fn usual_opponent(effort: Effort) -> Self {
        match effort {
            Effort::Trivial => Self::Learner,
            Effort::Light | Effort::Heavy => Self::Fembot,
            Effort::Vast => Self::Random,
        }
    }

    pub fn plays_vast_games(self) -> bool {
        self == Self::usual_opponent(Effort::Vast)
    }

    pub fn title(self) -> &'static str {
        self.character().persona().title
    }

    /// Whether it has a memory of its own, which training can fill.
    pub fn learns(self) -> bool {
        self.character().memory().is_some()
    }
}
