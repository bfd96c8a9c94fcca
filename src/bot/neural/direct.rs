//! Playing straight from the networks’ outputs.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::lookahead::Lookahead;
use super::network::{NetworkPass, is_keep};
use super::networks::Networks;
use crate::analysis::{Odds, PositionMap, Strategy};
use crate::bot::evidence::{Bot, Evidence};
use crate::game::{MAX_MOVES, Move, NetworkInputs};

/// Plays by the networks' outputs, with no search.
pub(crate) struct Neural<G> {
    game: G,
    networks: Rc<Networks>,
    pass: RefCell<NetworkPass>,
    /// Many keeps lead to each position, and an exact analysis asks about them all.
    scores: RefCell<PositionMap<f32>>,
    /// The same for endings, which have no slot, by their tally keys.
    endings: RefCell<FxHashMap<u64, f32>>,
}

impl<G: NetworkInputs> Neural<G> {
    pub fn new(game: G, networks: Rc<Networks>) -> Self {
        let scores = RefCell::new(PositionMap::new(game.slots()));
        Self { game, networks, pass: RefCell::default(), scores, endings: RefCell::default() }
    }

    fn score_after(&self, position: G::Position, kept: Move) -> f32 {
        let next = self.game.after(position, kept, Move::WAIT);
        let guess = || self.pass.borrow_mut().run(&self.networks.keep, self.game, next).score();
        let Some(slot) = self.game.slot(next) else {
            return *self
                .endings
                .borrow_mut()
                .entry(self.game.tally_key(position, kept))
                .or_insert_with(guess);
        };
        let mut scores = self.scores.borrow_mut();
        scores.get(slot).unwrap_or_else(|| {
            let score = guess();
            scores.set(slot, score);
            score
        })
    }
}

impl<G: NetworkInputs> Strategy<G> for Neural<G> {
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

impl<G: NetworkInputs> Bot<G> for Neural<G> {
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

impl Networks {
    /// The bot that plays by this pair, in the way that it was trained to.
    pub fn into_bot<G: NetworkInputs>(self: Rc<Self>, game: G) -> Rc<dyn Bot<G>> {
        if self.looks_ahead() {
            Rc::new(Lookahead::new(game, self.keep.clone()))
        } else {
            Rc::new(Neural::new(game, self))
        }
    }
}
