//! The Adam optimiser (Kingma and Ba, 2015).

use wide::f32x4;

use super::Network;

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
        let rate = f32x4::splat(rate * (1.0 - self.square_bias).sqrt() / (1.0 - self.mean_bias));
        for (index, row) in network.rows.iter_mut().enumerate() {
            let averages = self.mean.rows[index].0.iter_mut().zip(&mut self.square.rows[index].0);
            for ((weight, slope), (mean, square)) in
                row.0.iter_mut().zip(&mut self.gradient.rows[index].0).zip(averages)
            {
                let slope = std::mem::take(slope);
                *mean = *mean * MEAN_DECAY + slope * (1.0 - MEAN_DECAY) + FLOOR;
                *square = *square * SQUARE_DECAY + slope * slope * (1.0 - SQUARE_DECAY) + FLOOR;
                *weight -= rate * *mean / (square.sqrt() + 1e-6);
            }
        }
    }
}
