//! The bot that plays by two small neural networks.

mod adam;
mod judge;
mod lookahead;
mod network;
mod row;

use std::cell::RefCell;
use std::rc::Rc;

pub(crate) use adam::Adam;
pub(crate) use judge::Judge;
pub(crate) use lookahead::Lookahead;
pub(crate) use network::{Network, Pass, Target};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Bot, Evidence};
use crate::analysis::{Odds, Strategy, Table};
use crate::dice::Dice;
use crate::game::{Game, MAX_MOVES, Move, Verb};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Networks {
    /// Gives the odds of each move.
    pub play: Network,
    /// Scores the position that a keep leaves or, when looking ahead, the start of any round.
    pub keep: Network,
}

/// How a pair of networks chooses its moves.
#[derive(Clone, Copy)]
pub(crate) enum Style {
    /// Straight from their outputs.
    Hunch,
    /// By solving a matrix of the keep network's scores.
    Lookahead,
}

impl Networks {
    /// The one pair that Neural has before any training, wherever it is met.
    pub fn untrained(shape: (usize, usize)) -> Self {
        Self::random(shape, 0)
    }

    pub fn random((inputs, outputs): (usize, usize), seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self {
            play: Network::random((inputs, outputs), &mut dice),
            keep: Network::random((inputs, 1), &mut dice),
        }
    }

    /// The mark is kept among the weights because an earlier release, open in another tab, rewrites
    /// stored networks as it compacts them, and would drop a field that it did not know.
    pub fn looks_ahead(&self) -> bool {
        self.play.spare() > 0.5
    }

    pub fn set_style(&mut self, style: Style) {
        self.play.set_spare(match style {
            Style::Hunch => 0.0,
            Style::Lookahead => 1.0,
        });
    }

    /// The bot that plays by this pair, in the way that it was trained to.
    pub fn into_bot<G: Game>(self: Rc<Self>, game: G) -> Rc<dyn Bot<G>> {
        if self.looks_ahead() {
            Rc::new(Lookahead::new(game, self.keep.clone()))
        } else {
            Rc::new(Neural::new(game, self))
        }
    }

    pub fn fits(&self, (inputs, outputs): (usize, usize)) -> bool {
        self.play.shape() == (inputs, outputs) && self.keep.shape() == (inputs, 1)
    }
}

/// The kind of move that I have to make, unless I am waiting.
fn verb<G: Game>(game: G, position: G::Position) -> Option<Verb> {
    game.action(position, game.moves(position).lowest()).map(|action| action.verb)
}

/// Whether the decision here belongs to the keep network.
pub(crate) fn is_keep<G: Game>(game: G, position: G::Position) -> bool {
    verb(game, position) == Some(Verb::Keep)
}

/// Plays on hunches.
pub(crate) struct Neural<G> {
    game: G,
    networks: Rc<Networks>,
    pass: RefCell<Pass>,
    /// Many keeps lead to each position, and an exact analysis asks about them all.
    scores: RefCell<Table<f32>>,
    /// The same for endings, which have no slot, by their tally keys.
    endings: RefCell<FxHashMap<u64, f32>>,
}

impl<G: Game> Neural<G> {
    pub fn new(game: G, networks: Rc<Networks>) -> Self {
        let scores = RefCell::new(Table::new(game.slots()));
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
