//! The Adam optimiser (Kingma and Ba, 2015).

use std::hint::black_box;

use super::network::Network;
use super::row::splat;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;

/// Stops a silent neuron's averages from decaying into subnormals, where arithmetic crawls.
const FLOOR: f32 = 1e-18;

pub(crate) struct Adam {
    /// The sum of the gradients since the last step.
    pub gradient: Network,
    mean: Network,
    square: Network,
    mean_bias: f32,
    square_bias: f32,
}

impl Adam {
    pub fn new(shape: (usize, usize)) -> Self {
        let zeros = || Network::zeroed(shape);
        Self { gradient: zeros(), mean: zeros(), square: zeros(), mean_bias: 1.0, square_bias: 1.0 }
    }

    /// Moves the weights against the gradient, and clears it.
    pub fn step(&mut self, network: &mut Network, rate: f32) {
        self.mean_bias = (self.mean_bias * MEAN_DECAY).max(FLOOR);
        self.square_bias = (self.square_bias * SQUARE_DECAY).max(FLOOR);
        let rate = splat(rate * (1.0 - self.square_bias).sqrt() / (1.0 - self.mean_bias));
        // V8 rebuilds a vector constant at each use, so these are passed off as variables.
        let [keep_mean, new_mean, keep_square, new_square, floor, epsilon] = black_box(
            [MEAN_DECAY, 1.0 - MEAN_DECAY, SQUARE_DECAY, 1.0 - SQUARE_DECAY, FLOOR, 1e-6].map(splat),
        );
        for index in 0..network.rows.len() {
            let [weights, slopes, means, squares] =
                [&mut *network, &mut self.gradient, &mut self.mean, &mut self.square]
                    .map(|each| &mut each.rows[index].0);
            for group in 0..weights.len() {
                let slope = slopes[group];
                slopes[group] = splat(0.0);
                means[group] = means[group] * keep_mean + slope * new_mean + floor;
                squares[group] = squares[group] * keep_square + slope * slope * new_square + floor;
                weights[group] -= rate * means[group] / (squares[group].sqrt() + epsilon);
            }
        }
    }
}
