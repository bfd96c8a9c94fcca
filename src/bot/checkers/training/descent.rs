//! Zero's network in floating point, its gradient, and Adam.
//!
//! Nothing here fuses a multiply with an add, or sums lanes in an order of the processor's choosing, so a seed
//! gives the same weights everywhere.

use bytemuck::{cast_slice, cast_slice_mut};
use wide::f32x16;

use crate::bot::checkers::network::{self, FIRST_WEIGHTS, HEAD_WEIGHTS, INPUTS, UNITS, WEIGHTS, head_for};
use crate::util::Dice;

// Lengths in vectors. The units are exactly one.
const SUMS: usize = network::SUMS / UNITS;
const PRODUCTS: usize = network::PRODUCTS / UNITS;

const BATCH: usize = 1024;
/// No weight grows past this, so that the integer network does not overflow.
const LARGEST: f32 = 4.0;
const WEIGHT_DECAY: f32 = 0.01;

/// A position with no jump due, and the points that the side to move should expect there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ZeroExample {
    pub inputs: u128,
    pub target: f32,
}

/// A number for each weight, in the order of the network's file.
#[derive(Clone, PartialEq)]
pub struct FloatWeights(Vec<f32x16>);

/// What each layer made of one position.
struct LayerOutputs {
    /// Where its head begins.
    head: usize,
    clipped: [f32x16; SUMS],
    products: [f32x16; PRODUCTS],
    units: f32x16,
    log_odds: f32,
}

impl FloatWeights {
    pub fn zeros() -> Self {
        Self(vec![f32x16::ZERO; WEIGHTS / UNITS])
    }

    pub fn random(dice: &mut Dice) -> Self {
        let mut weights = Self::zeros();
        for (index, weight) in weights.list_mut().iter_mut().enumerate() {
            // The first biases begin above 0, since a product with either half at 0 learns nothing.
            let centre = if index / network::SUMS == INPUTS { 0.25 } else { 0.0 };
            *weight = centre + 0.3 * (dice.roll() as f32 - 0.5);
        }
        weights
    }

    pub fn list(&self) -> &[f32] {
        cast_slice(&self.0)
    }

    pub fn list_mut(&mut self) -> &mut [f32] {
        cast_slice_mut(&mut self.0)
    }

    pub fn chances(&self, inputs: u128) -> f32 {
        logistic(self.forward(inputs).log_odds)
    }

    #[inline(always)]
    fn forward(&self, inputs: u128) -> LayerOutputs {
        let mut sums = [f32x16::ZERO; SUMS];
        for row in rows(inputs) {
            add_scaled(&mut sums, &self.0[row..][..SUMS], 1.0);
        }
        let clipped = sums.map(|sum| sum.fast_max(f32x16::ZERO).fast_min(f32x16::ONE));
        let products: [f32x16; PRODUCTS] = std::array::from_fn(|at| clipped[at] * clipped[PRODUCTS + at]);
        let head = (FIRST_WEIGHTS + head_for(inputs.count_ones()) * HEAD_WEIGHTS) / UNITS;
        let weights = &self.0[head..][..UNITS * PRODUCTS + 2];
        let totals = std::array::from_fn(|unit| dot(&products, &weights[unit * PRODUCTS..][..PRODUCTS]));
        let units = (f32x16::from_array(totals) + weights[UNITS * PRODUCTS]).fast_max(f32x16::ZERO);
        LayerOutputs {
            head,
            clipped,
            products,
            units,
            log_odds: dot(&[units], &weights[UNITS * PRODUCTS + 1..]),
        }
    }

    /// Adds the gradient of one example's cross-entropy.
    fn add_gradient(&self, example: ZeroExample, gradient: &mut Self) {
        let LayerOutputs { head, clipped, products, units, log_odds } = self.forward(example.inputs);
        let (error, biases) = (logistic(log_odds) - example.target, head + UNITS * PRODUCTS);
        let unit_errors = units.simd_gt(f32x16::ZERO) & (self.0[biases + 1] * error);
        gradient.0[biases] += unit_errors;
        gradient.0[biases + 1] += units * error;

        let mut product_errors = [f32x16::ZERO; PRODUCTS];
        for (unit, error) in unit_errors.to_array().into_iter().enumerate().filter(|&(_, error)| error != 0.0)
        {
            let row = head + unit * PRODUCTS;
            add_scaled(&mut gradient.0[row..][..PRODUCTS], &products, error);
            add_scaled(&mut product_errors, &self.0[row..][..PRODUCTS], error);
        }
        let sum_errors: [f32x16; SUMS] = std::array::from_fn(|at| {
            let is_unclipped = clipped[at].simd_gt(f32x16::ZERO) & clipped[at].simd_lt(f32x16::ONE);
            is_unclipped & (product_errors[at % PRODUCTS] * clipped[(at + PRODUCTS) % SUMS])
        });
        for row in rows(example.inputs) {
            add_scaled(&mut gradient.0[row..][..SUMS], &sum_errors, 1.0);
        }
    }

    /// Learns from so many examples, drawn at random. The rate warms up to `rate`, and falls to nothing.
    pub fn fit(&mut self, examples: &[ZeroExample], draws: usize, rate: f32, dice: &mut Dice) {
        let (mut gradient, mut means, mut squares) = (Self::zeros(), Self::zeros(), Self::zeros());
        let (steps, mut unfilled) = (draws.div_ceil(BATCH), 1.0);
        for step in 0..steps {
            // Drawn before any is used, so that the processor fetches them side by side.
            let batch: Vec<_> = (0..BATCH).map(|_| dice.choose(examples)).collect();
            batch.into_iter().for_each(|example| self.add_gradient(example, &mut gradient));
            let rate = rate * (1.0 - step as f32 / steps as f32) * ((step + 1) as f32 / 30.0).min(1.0);
            unfilled = (unfilled * 0.995_f32).max(1e-9);
            let moments = means.0.iter_mut().zip(&mut squares.0);
            for ((weight, slope), (mean, square)) in self.0.iter_mut().zip(&mut gradient.0).zip(moments) {
                // The tiny terms keep unused weights from subnormal numbers, which are slow.
                *mean = *mean * 0.9 + *slope * 0.1 + 1e-20;
                *square = *square * 0.995 + *slope * *slope * 0.005 + 1e-12;
                let change =
                    *mean / ((*square * (1.0 / (1.0 - unfilled))).sqrt() + 1e-4) + *weight * WEIGHT_DECAY;
                *weight = (*weight - change * rate)
                    .fast_max(f32x16::splat(-LARGEST))
                    .fast_min(f32x16::splat(LARGEST));
                *slope = f32x16::ZERO;
            }
        }
    }
}

/// Where the row of each input that is set begins, and the row of biases.
#[inline(always)]
fn rows(inputs: u128) -> impl Iterator<Item = usize> {
    // No bit is left at the end, and 0 has as many trailing zeros as there are inputs.
    std::iter::successors(Some(inputs), |&rest| (rest != 0).then(|| rest & (rest - 1)))
        .map(|rest| rest.trailing_zeros() as usize * SUMS)
}

#[inline(always)]
fn add_scaled(totals: &mut [f32x16], row: &[f32x16], factor: f32) {
    totals.iter_mut().zip(row).for_each(|(total, &term)| *total += term * factor);
}

#[inline(always)]
fn dot(left: &[f32x16], right: &[f32x16]) -> f32 {
    let lanes = left.iter().zip(right).fold(f32x16::ZERO, |total, (&left, &right)| total + left * right);
    let [a, b, c, d]: [wide::f32x4; 4] = bytemuck::cast(lanes);
    let [a, b, c, d] = ((a + c) + (b + d)).to_array();
    (a + c) + (b + d)
}

fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::checkers::network::{ZeroNetwork, unturned_inputs};
    use crate::bot::checkers::score::CheckersEvaluator;
    use crate::game::checkers::{CheckersBoard, CheckersRecord};

    /// The boards of some random games.
    fn boards(games: u64) -> impl Iterator<Item = CheckersBoard> {
        (0..games).flat_map(|seed| {
            let (mut record, mut dice) = (CheckersRecord::default(), Dice::new(seed));
            while record.ending().is_none() {
                record.push(dice.choose(&record.board().moves()));
            }
            record.boards().collect::<Vec<_>>()
        })
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        const NUDGE: f32 = 2e-3;
        let (mut weights, mut checked, mut off) = (FloatWeights::random(&mut Dice::new(3)), [0; 2], 0);
        for board in boards(1).step_by(15) {
            let example = ZeroExample { inputs: unturned_inputs(&board.as_black()), target: 0.9 };
            let mut gradient = FloatWeights::zeros();
            weights.add_gradient(example, &mut gradient);
            for index in (0..WEIGHTS).step_by(23) {
                let (weight, slope) = (weights.list()[index], f64::from(gradient.list()[index]));
                let [above, below, _] = [NUDGE, -NUDGE, 0.0].map(|nudge| {
                    weights.list_mut()[index] = weight + nudge;
                    let log_odds = f64::from(weights.forward(example.inputs).log_odds);
                    log_odds.exp().ln_1p() - f64::from(example.target) * log_odds
                });
                let measured = (above - below) / f64::from(2.0 * NUDGE);
                checked[usize::from(index >= FIRST_WEIGHTS)] += usize::from(slope.abs() > 1e-3);
                off += usize::from((measured - slope).abs() > 2e-5 + 0.01 * slope.abs());
            }
        }
        // A nudge that crosses a clip measures half a slope.
        assert!(checked.iter().all(|&count| count > 100) && off * 50 < checked[0], "{off} of {checked:?}");
    }

    #[test]
    fn the_integer_network_updated_move_by_move_agrees_with_floating_point() {
        let file = include_bytes!("../zero_network.bin");
        let mut weights = FloatWeights::zeros();
        let rounded: Vec<i16> = postcard::from_bytes(file).unwrap();
        for (index, (weight, rounded)) in weights.list_mut().iter_mut().zip(rounded).enumerate() {
            *weight = f32::from(rounded) / if index < FIRST_WEIGHTS { 181.0 } else { 512.0 };
        }
        assert!(ZeroNetwork::file_of(weights.list()) == file && file.len() <= 256 << 10);
        let mut evaluator = ZeroNetwork::trained().evaluator();
        for board in boards(20) {
            let (score, exact) =
                (evaluator.estimate(&board), weights.forward(unturned_inputs(&board.as_black())));
            assert!((score.log_odds() - f64::from(exact.log_odds)).abs() < 0.04, "{board}");
            assert_eq!(score, ZeroNetwork::trained().evaluator().estimate(&board.as_black()));
        }
    }
}
