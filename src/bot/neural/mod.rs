//! The bot that plays by two small neural networks.

mod adam;
mod network;
mod row;

use std::cell::RefCell;
use std::rc::Rc;

pub(crate) use adam::Adam;
pub(crate) use network::{Network, Pass, Target};
use serde::{Deserialize, Serialize};

use super::{Bot, Evidence};
use crate::analysis::{Odds, Strategy, Table};
use crate::dice::Dice;
use crate::game::{Game, MAX_MOVES, Move, Verb};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Networks {
    /// Gives the odds of each move.
    pub play: Network,
    /// Scores the position that a keep leaves. Matchsticks has no keeps, and never consults it.
    pub keep: Network,
}

impl Networks {
    pub fn random((inputs, outputs): (usize, usize), seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self {
            play: Network::random((inputs, outputs), &mut dice),
            keep: Network::random((inputs, 1), &mut dice),
        }
    }

    pub fn fits(&self, (inputs, outputs): (usize, usize)) -> bool {
        self.play.shape() == (inputs, outputs) && self.keep.shape() == (inputs, 1)
    }
}

/// Whether the decision here belongs to the keep network.
pub(crate) fn is_keep<G: Game>(game: G, position: G::Position) -> bool {
    game.action(position, game.moves(position).lowest()).is_some_and(|action| action.verb == Verb::Keep)
}

pub(crate) struct Neural<G> {
    game: G,
    networks: Rc<Networks>,
    pass: RefCell<Pass>,
    /// Many keeps lead to each position, and an exact analysis asks about them all.
    scores: RefCell<Table<f32>>,
}

impl<G: Game> Neural<G> {
    pub fn new(game: G, networks: Rc<Networks>) -> Self {
        Self { game, networks, pass: RefCell::default(), scores: RefCell::new(Table::new(game.slots())) }
    }

    fn score(&self, position: G::Position) -> f32 {
        let slot = self.game.slot(position);
        if let Some(score) = slot.and_then(|slot| self.scores.borrow().get(slot)) {
            return score;
        }
        let score = self.pass.borrow_mut().run(&self.networks.keep, self.game, position).score();
        if let Some(slot) = slot {
            self.scores.borrow_mut().set(slot, score);
        }
        score
    }

    fn score_after(&self, position: G::Position, kept: Move) -> f32 {
        self.score(self.game.after(position, kept, Move::WAIT))
    }
}

impl<G: Game> Strategy<G> for Neural<G> {
    fn odds(&self, position: G::Position) -> Odds {
        let moves = self.game.moves(position);
        if moves.len() == 1 {
            return Odds::even(moves);
        }
        if is_keep(self.game, position) {
            return Odds::even(moves.best_by(|kept| self.score_after(position, kept)));
        }
        let shares = self.pass.borrow_mut().run(&self.networks.play, self.game, position).softmax(moves);
        let mut weights = [0.0; MAX_MOVES];
        weights.iter_mut().zip(moves).for_each(|(weight, mine)| *weight = f64::from(shares[mine.index()]));
        Odds::weighted(moves, &weights)
    }
}

impl<G: Game> Bot<G> for Neural<G> {
    fn evidence(&self, position: G::Position) -> Evidence {
        let (keeping, odds) = (is_keep(self.game, position), self.odds(position));
        let output = |mine| if keeping { f64::from(self.score_after(position, mine)) } else { odds.of(mine) };
        let outputs = self.game.moves(position).map(output).collect();
        let (network, seen) = if keeping {
            (&self.networks.keep, self.game.after(position, odds.pick(0.0), Move::WAIT))
        } else {
            (&self.networks.play, position)
        };
        Evidence::Network { outputs, layers: self.pass.borrow_mut().run(network, self.game, seen).layers() }
    }
}
