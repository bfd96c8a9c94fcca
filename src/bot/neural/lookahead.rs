//! Playing by looking one round ahead, with a network to score where the round could end.

use std::cell::RefCell;

use super::evaluator::Evaluator;
use super::network::{Network, verb};
use crate::analysis::{Odds, Payoffs, PositionMap, Strategy};
use crate::bot::evidence::{Bot, Evidence};
use crate::game::{Move, NetworkInputs, Verb, points};

pub(crate) struct Lookahead<G> {
    game: G,
    network: Network,
    judge: RefCell<Evaluator>,
    /// One score for each position and its mirror image.
    scores: RefCell<PositionMap<f64>>,
}

impl<G: NetworkInputs> Lookahead<G> {
    pub fn new(game: G, network: Network) -> Self {
        let scores = RefCell::new(PositionMap::new(game.slots().div_ceil(2)));
        Self { game, network, judge: RefCell::default(), scores }
    }

    /// This turn's matrix, as the network sees it.
    pub fn payoffs(&self, position: G::Position) -> Payoffs {
        Payoffs::new(self.game, position, |next| self.score(next))
    }

    /// The rules score an ending, and the network the start of a round. All else is searched.
    pub fn score(&self, position: G::Position) -> f64 {
        if let Some(margin) = self.game.margin(position) {
            return points(margin);
        }
        let Some(slot) = self.game.slot(position) else { return self.search(position) };
        let is_mirrored = slot % 2 == 1;
        let known = self.scores.borrow().get(slot / 2);
        let score = match known {
            Some(score) => score,
            None => {
                let score = self.guess(if is_mirrored { self.game.flip(position) } else { position });
                self.scores.borrow_mut().set(slot / 2, score);
                score
            }
        };
        if is_mirrored { 1.0 - score } else { score }
    }

    /// The network has only ever seen dealt hands, so picking them is searched to its end.
    fn guess(&self, position: G::Position) -> f64 {
        let is_pick = |view| verb(self.game, view) == Some(Verb::Pick);
        if is_pick(position) || is_pick(self.game.flip(position)) {
            return self.search(position);
        }
        self.judge.borrow_mut().score(&self.network, self.game, position)
    }

    /// The value of this turn's matrix. Most turns are one side's choice, and need none built.
    fn search(&self, position: G::Position) -> f64 {
        let (moves, replies) = (self.game.moves(position), self.game.replies(position));
        if moves.len() > 1 && replies.len() > 1 {
            return self.payoffs(position).solve().value;
        }
        let sign = if replies.len() == 1 { 1.0 } else { -1.0 };
        let mut best = f64::NEG_INFINITY;
        for mine in moves {
            for theirs in replies {
                let merit = sign * self.score(self.game.after(position, mine, theirs));
                if merit > best {
                    best = merit;
                }
            }
        }
        sign * best
    }
}

impl<G: NetworkInputs> Strategy<G> for Lookahead<G> {
    fn odds(&self, position: G::Position) -> Odds {
        let replies = self.game.replies(position);
        if replies.len() > 1 {
            return self.payoffs(position).solve().mine;
        }
        let merit = |mine: Move| self.score(self.game.after(position, mine, replies.lowest()));
        Odds::even(self.game.moves(position).best_by(merit))
    }
}

impl<G: NetworkInputs> Bot<G> for Lookahead<G> {
    fn evidence(&self, position: G::Position) -> Evidence {
        Evidence::Payoffs(self.payoffs(position))
    }
}
