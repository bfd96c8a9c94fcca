//! The bots by name.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Bot, Fembot, Learner, Minimax, Networks, Perfect, Random, Tallies};
use crate::game::{Game, Keyword};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum BotName {
    Random,
    Learner,
    Neural,
    Fembot,
    Minimax,
    Perfect,
}

impl Keyword for BotName {
    /// From gentle to unbeatable.
    const WORDS: &'static [(Self, &'static str)] = &[
        (Self::Random, "random"),
        (Self::Learner, "learner"),
        (Self::Neural, "neural"),
        (Self::Fembot, "fembot"),
        (Self::Minimax, "minimax"),
        (Self::Perfect, "perfect"),
    ];
}

/// What a bot has learned under one set of rules. Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Learning {
    pub tallies: Rc<Tallies>,
    pub networks: Option<Rc<Networks>>,
}

impl Learning {
    pub fn is_blank(&self) -> bool {
        self.tallies.is_empty() && self.networks.is_none()
    }

    /// Tallies add up; newer networks replace older ones.
    pub fn absorb(&mut self, gained: &Self) {
        if !gained.tallies.is_empty() {
            Rc::make_mut(&mut self.tallies).add_all(&gained.tallies);
        }
        if gained.networks.is_some() {
            self.networks.clone_from(&gained.networks);
        }
    }
}

impl BotName {
    pub fn title(self) -> &'static str {
        match self {
            Self::Random => "Random",
            Self::Learner => "Learner",
            Self::Neural => "Neural",
            Self::Fembot => "Fembot",
            Self::Minimax => "Minimax",
            Self::Perfect => "Perfect",
        }
    }

    pub fn learns(self) -> bool {
        matches!(self, Self::Learner | Self::Neural)
    }

    pub fn build<G: Game>(self, game: G, learning: &Learning) -> Rc<dyn Bot<G>> {
        match self {
            Self::Random => Rc::new(Random::new(game)),
            Self::Learner => Rc::new(Learner::knowing(game, learning.tallies.clone())),
            Self::Neural => {
                let untrained = || Rc::new(Networks::untrained(game.network_shape()));
                learning.networks.clone().unwrap_or_else(untrained).into_bot(game)
            }
            Self::Fembot => Rc::new(Fembot::new(game)),
            Self::Minimax => Rc::new(Minimax::new(game)),
            Self::Perfect => Rc::new(Perfect::new(game)),
        }
    }
}
