//! The Learner against an expert, a turn at a time, so that it can be watched.

use std::rc::Rc;

use super::strength::{Strength, opening, punishment, winning_starter};
use crate::analysis::Strategy;
use crate::bot::{Learner, Tallies};
use crate::catalogue::{SolvableGame, with_solvable};
use crate::game::{BySide, Game, History, Side};
use crate::opponents::panel::Growth;
use crate::util::Dice;

/// The expert knows the Learner's tallies, and steers for its mistakes. The Learner is `Side::Them`, in
/// the seat that can win.
pub(crate) struct ExpertPractice {
    pub tallies: Rc<Tallies>,
    pub history: History<SolvableGame>,
    /// How many games are over.
    pub games: u32,
    strength: Strength,
    dice: Dice,
}

impl ExpertPractice {
    /// The rules must be those of a panel that offered practice.
    pub fn new(rules: SolvableGame, tallies: Rc<Tallies>, seed: u64) -> Self {
        let history = History::new(rules, rules.flip(opening(rules, winning_starter(rules))));
        Self { strength: strength_of(rules, &tallies), tallies, history, games: 0, dice: Dice::new(seed) }
    }

    /// Plays a turn, and learns from the game if that ends it. After a game, it only sets up the next.
    pub fn step(&mut self) {
        if self.is_between_games() {
            return self.history.rewind(0);
        }
        let (rules, position) = (self.history.game, self.history.position());
        let me = punishment(rules, self.tallies.clone(), position);
        let me = me.unwrap_or_else(|| self.dice.choose(&rules.moves(position).collect::<Vec<_>>()));
        let odds = Learner::knowing(rules, self.tallies.clone()).odds(rules.flip(position));
        self.history.push(BySide { me, them: odds.pick(self.dice.roll()) });
        if self.is_between_games() {
            Rc::make_mut(&mut self.tallies).add_all(&self.history.lesson(Side::Them));
            self.strength = strength_of(rules, &self.tallies);
            self.games += 1;
        }
    }

    pub fn is_between_games(&self) -> bool {
        self.history.margin().is_some()
    }

    pub fn is_unbeatable(&self) -> bool {
        self.strength.is_unbeatable()
    }

    pub fn growth(&self) -> Growth {
        self.strength.growth()
    }

    pub fn superstitions(&self) -> Vec<u64> {
        self.strength.superstitions().iter().map(|habit| habit.key).collect()
    }
}

fn strength_of(rules: SolvableGame, tallies: &Rc<Tallies>) -> Strength {
    with_solvable!(rules, game => Strength::of(game, tallies.clone()))
        .expect("practice is offered only where its strength is exact")
}
