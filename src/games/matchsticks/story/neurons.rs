//! The smallest network that makes the story's point: a pile goes in as lamps, and a guess comes out.

use crate::game::Matchsticks;
use crate::util::Dice;

/// Those for 1, 2, 4 … 64, and one that is always lit.
pub(crate) const LAMPS: usize = 8;
pub(crate) const ALWAYS_LIT: usize = LAMPS - 1;

const HIDDEN: usize = 8;

/// The share of its moves that are random, so that it meets every pile.
const EXPLORATION: f64 = 0.3;

/// One neuron, which reads the lamps or else a layer of others that do.
#[derive(Clone)]
pub(crate) struct Neurons {
    pub layer: Vec<[f64; LAMPS]>,
    /// The last is for an input that is always 1.
    pub weights: Vec<f64>,
}

impl Neurons {
    pub fn single() -> Self {
        Self { layer: Vec::new(), weights: vec![0.0; LAMPS] }
    }

    pub fn layered(dice: &mut Dice) -> Self {
        let layer = (0..HIDDEN).map(|_| std::array::from_fn(|_| 2.0 * dice.roll() - 1.0)).collect();
        Self { layer, weights: vec![0.0; HIDDEN + 1] }
    }

    pub fn lamps(pile: u8) -> [bool; LAMPS] {
        std::array::from_fn(|lamp| lamp == ALWAYS_LIT || pile >> lamp & 1 == 1)
    }

    /// A layer learns far sooner if a dark lamp counts −1.
    fn signed_lamps(pile: u8) -> [f64; LAMPS] {
        Self::lamps(pile).map(|is_lit| if is_lit { 1.0 } else { -1.0 })
    }

    fn inputs(&self, pile: u8) -> Vec<f64> {
        if self.layer.is_empty() {
            return Self::lamps(pile).map(f64::from).into();
        }
        let lamps = Self::signed_lamps(pile);
        self.layer.iter().map(|weights| libm::tanh(dot(weights, &lamps))).chain([1.0]).collect()
    }

    pub fn sum(&self, pile: u8) -> f64 {
        dot(&self.weights, &self.inputs(pile))
    }

    /// The sum, squeezed between −1 (a pile that loses for whoever leaves it) and 1.
    pub fn guess(&self, pile: u8) -> f64 {
        libm::tanh(self.sum(pile) / 2.0)
    }

    /// One step of gradient descent on the cross-entropy.
    pub fn correct(&mut self, pile: u8, target: f64) {
        let rate = if self.layer.is_empty() { 1.0 } else { 0.3 };
        let (step, inputs) = (rate * (target - self.guess(pile)) / 2.0, self.inputs(pile));
        for ((weights, onward), output) in self.layer.iter_mut().zip(&self.weights).zip(&inputs) {
            add_scaled(weights, step * onward * (1.0 - output * output), &Self::signed_lamps(pile));
        }
        add_scaled(&mut self.weights, step, &inputs);
    }

    /// Then each pile that was left is corrected, last first, to the opposite of the best that a reply could leave.
    pub fn play_itself(&mut self, game: Matchsticks, dice: &mut Dice) {
        let replies = |pile: u8| pile.saturating_sub(game.largest_take())..pile;
        let best = |neurons: &Self, pile| {
            replies(pile).max_by(|&a, &b| neurons.guess(a).total_cmp(&neurons.guess(b)))
        };
        let (mut pile, mut left) = (game.pile(), Vec::new());
        while let Some(best) = best(self, pile) {
            pile = if dice.roll() < EXPLORATION { dice.choose(&Vec::from_iter(replies(pile))) } else { best };
            left.push(pile);
        }
        for pile in left.into_iter().rev() {
            self.correct(pile, best(self, pile).map_or(1.0, |reply| -self.guess(reply)));
        }
    }
}

fn dot(weights: &[f64], inputs: &[f64]) -> f64 {
    weights.iter().zip(inputs).map(|(weight, input)| weight * input).sum()
}

fn add_scaled(weights: &mut [f64], scale: f64, inputs: &[f64]) {
    weights.iter_mut().zip(inputs).for_each(|(weight, input)| *weight += scale * input);
}
