//! The examples that Neural learns from.

use crate::analysis::{Odds, Strategy, odds_of};
use crate::bot::neural::{Target, is_keep};
use crate::game::{BySide, History, MAX_MOVES, Move, NetworkInputs, Side, points};
use crate::util::Dice;

/// How many of the latest examples from games are remembered.
const RECENT: usize = 20_000;

/// Positions with the right answer for one network, each with a chance of being drawn.
pub(super) struct Examples<G: NetworkInputs> {
    items: Vec<(G::Position, Target)>,
    /// Running totals of the weights. Empty if all examples are equally likely.
    totals: Vec<f64>,
    added: usize,
}

impl<G: NetworkInputs> Examples<G> {
    fn new() -> Self {
        Self { items: Vec::new(), totals: Vec::new(), added: 0 }
    }

    pub fn draw(&self, dice: &mut Dice) -> Option<&(G::Position, Target)> {
        let Some(total) = self.totals.last() else { return self.items.get(dice.below(self.items.len())) };
        let roll = dice.roll() * total;
        self.items.get(self.totals.partition_point(|&total| total <= roll))
    }

    pub fn add(&mut self, position: G::Position, target: Target) {
        self.items.push((position, target));
    }

    /// If one example has a weight, all must.
    pub fn add_weighted(&mut self, position: G::Position, target: Target, weight: f64) {
        self.totals.push(self.totals.last().unwrap_or(&0.0) + weight);
        self.add(position, target);
    }

    fn remember(&mut self, position: G::Position, target: Target) {
        match self.items.get_mut(self.added % RECENT) {
            Some(oldest) => *oldest = (position, target),
            None => self.items.push((position, target)),
        }
        self.added += 1;
    }
}

pub(super) struct ExampleSets<G: NetworkInputs> {
    pub play: Examples<G>,
    pub keep: Examples<G>,
}

impl<G: NetworkInputs> ExampleSets<G> {
    pub fn none() -> Self {
        Self { play: Examples::new(), keep: Examples::new() }
    }

    /// Watches one game: the winner's moves are examples, and the result scores every keep.
    pub fn watch(&mut self, game: G, start: G::Position, player: &dyn Strategy<G>, dice: &mut Dice) {
        let mut history = History::new(game, start);
        while history.margin().is_none() {
            history
                .push(BySide::from_fn(|side| odds_of(&game, player, history.view(side)).pick(dice.roll())));
        }
        for side in Side::BOTH {
            let margin = game.margin(history.view(side)).unwrap_or(0);
            for (position, chosen) in
                history.moves_of(side).filter(|&(position, _)| game.moves(position).len() > 1)
            {
                if is_keep(game, position) {
                    self.keep.remember(
                        game.after(position, chosen, Move::WAIT),
                        Target::Score(points(margin) as f32),
                    );
                } else if margin > 0 {
                    self.play.remember(position, target(game, position, &Odds::certain(chosen)));
                }
            }
        }
    }
}

pub(super) fn target<G: NetworkInputs>(game: G, position: G::Position, odds: &Odds) -> Target {
    let mut shares = [0.0; MAX_MOVES];
    odds.iter().for_each(|(mine, share)| shares[mine.index()] = share as f32);
    Target::Odds(game.moves(position), shares)
}
