//! A network with two hidden ReLU layers, and its gradient by backpropagation.

use super::row::{NeuronRow, WIDTH};
use crate::game::{MAX_MOVES, Moves, NetworkInputs, Verb};
use crate::util::Dice;
use crate::words::{Message, message};

/// Training stays far below this, and no sum of such weights can overflow.
const LARGEST_WEIGHT: f32 = 1e6;

// The order of the rows. One for each output follows these, then one for each input.
const FIRST_BIAS: usize = 0;
const SECOND_BIAS: usize = 1;
const OUTPUT_BIAS: usize = 2;
const HIDDEN: usize = 3;
const OUTPUTS: usize = HIDDEN + WIDTH;

/// No output has this lane of the output-bias row, so it never counts in a sum.
const SPARE_LANE: usize = WIDTH - 1;
const _: () = assert!(SPARE_LANE >= MAX_MOVES);

/// The weights. A gradient has the same shape, and so the same type.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    outputs: usize,
    pub(super) rows: Vec<NeuronRow>,
}

impl Network {
    pub fn zeroed((inputs, outputs): (usize, usize)) -> Self {
        Self { outputs, rows: vec![NeuronRow::default(); OUTPUTS + outputs + inputs] }
    }

    pub fn random(shape: (usize, usize), dice: &mut Dice) -> Self {
        let mut network = Self::zeroed(shape);
        let first_input = network.input_row(0);
        for (index, row) in network.rows.iter_mut().enumerate().skip(HIDDEN) {
            let fan_in = if index < first_input { WIDTH } else { shape.0 };
            let spread = (6.0 / fan_in as f64).sqrt();
            row.values_mut().fill_with(|| (spread * (2.0 * dice.roll() - 1.0)) as f32);
        }
        network
    }

    pub fn from_weights(shape: (usize, usize), weights: &[f32]) -> Result<Self, Message> {
        let mut network = Self::zeroed(shape);
        let needed = network.size();
        if weights.len() != needed {
            return Err(message!(
                "neural-wrong-size",
                found = weights.len().to_string(),
                needed = needed.to_string()
            ));
        }
        if let Some(index) =
            weights.iter().position(|weight| weight.is_nan() || weight.abs() > LARGEST_WEIGHT)
        {
            return Err(message!("neural-wrong-weight", number = index + 1));
        }
        for (row, values) in network.rows.iter_mut().zip(weights.as_chunks().0) {
            *row.values_mut() = *values;
        }
        Ok(network)
    }

    pub fn weights(&self) -> Vec<f32> {
        self.rows.iter().flat_map(NeuronRow::values).copied().collect()
    }

    /// The number of weights.
    pub fn size(&self) -> usize {
        self.rows.len() * WIDTH
    }

    /// The number of inputs and of outputs.
    pub fn shape(&self) -> (usize, usize) {
        (self.rows.len() - self.input_row(0), self.outputs)
    }

    /// The weight between two neurons. `layer` is that of the first, and the inputs' is 0.
    pub fn weight(&self, layer: usize, from: usize, to: usize) -> f32 {
        match layer {
            0 => self.rows[self.input_row(from)].values()[to],
            1 => self.rows[HIDDEN + from].values()[to],
            _ => self.rows[OUTPUTS + to].values()[from],
        }
    }

    /// A weight that is stored with the rest, but plays no part in the network.
    pub(super) fn spare(&self) -> f32 {
        self.rows[OUTPUT_BIAS].values()[SPARE_LANE]
    }

    pub(super) fn set_spare(&mut self, value: f32) {
        self.rows[OUTPUT_BIAS].values_mut()[SPARE_LANE] = value;
    }

    fn input_row(&self, input: usize) -> usize {
        OUTPUTS + self.outputs + input
    }
}

/// What a network should have said. The loss is the cross-entropy with it.
#[derive(Clone, Copy)]
pub(crate) enum Target {
    /// The legal moves, and a probability for each by its index.
    Odds(Moves, [f32; MAX_MOVES]),
    Score(f32),
}

/// What each layer made of one position.
#[derive(Default)]
pub(crate) struct NetworkPass {
    inputs: Vec<(usize, f32)>,
    first: NeuronRow,
    second: NeuronRow,
    outputs: [f32; MAX_MOVES],
}

impl NetworkPass {
    pub fn run<G: NetworkInputs>(&mut self, network: &Network, game: G, position: G::Position) -> &Self {
        self.inputs.clear();
        game.network_inputs(position, &mut self.inputs);
        self.forward(network);
        self
    }

    /// From the index and value of each input that is not zero.
    pub fn of_inputs(network: &Network, inputs: Vec<(usize, f32)>) -> Self {
        let mut pass = Self { inputs, ..Self::default() };
        pass.forward(network);
        pass
    }

    fn forward(&mut self, network: &Network) {
        let rows = network.rows.as_slice();
        let mut sum = rows[FIRST_BIAS];
        for &(input, value) in &self.inputs {
            sum.add_scaled(value, &rows[network.input_row(input)]);
        }
        self.first = sum.gated(&sum);
        let mut sum = rows[SECOND_BIAS];
        for (neuron, value) in self.first.firing() {
            sum.add_scaled(value, &rows[HIDDEN + neuron]);
        }
        self.second = sum.gated(&sum);
        for output in 0..network.outputs {
            self.outputs[output] =
                rows[OUTPUT_BIAS].values()[output] + self.second.dot(&rows[OUTPUTS + output]);
        }
    }

    /// The value of every input, the zeros too.
    pub fn inputs(&self, network: &Network) -> Vec<f32> {
        let mut values = vec![0.0; network.shape().0];
        self.inputs.iter().for_each(|&(input, value)| values[input] = value);
        values
    }

    pub fn layers(&self) -> Vec<Vec<f32>> {
        vec![self.first.values().to_vec(), self.second.values().to_vec()]
    }

    pub(super) fn log_odds(&self) -> f32 {
        self.outputs[0]
    }

    // `libm` gives the same bits natively and in the browser; the platforms' own `exp` need not.
    pub fn score(&self) -> f32 {
        1.0 / (1.0 + libm::expf(-self.outputs[0]))
    }

    /// A probability for each of the moves, by its index.
    pub fn softmax(&self, moves: Moves) -> [f32; MAX_MOVES] {
        let highest = moves.map(|mine| self.outputs[mine.index()]).fold(f32::MIN, f32::max);
        let mut shares = [0.0; MAX_MOVES];
        for mine in moves {
            // The floor keeps gradients out of the subnormal range, where arithmetic crawls.
            shares[mine.index()] = libm::expf((self.outputs[mine.index()] - highest).max(-30.0));
        }
        let total: f32 = shares.iter().sum();
        shares.map(|share| share / total)
    }

    /// Adds the gradient of the loss for the position last run.
    pub fn backward(&self, network: &Network, target: &Target, gradient: &mut Network) {
        let mut errors = [0.0; MAX_MOVES];
        match target {
            Target::Score(score) => errors[0] = self.score() - score,
            Target::Odds(moves, wanted) => {
                errors = self.softmax(*moves);
                errors.iter_mut().zip(wanted).for_each(|(error, wanted)| *error -= wanted);
            }
        }
        self.propagate(network, &errors[..network.outputs], gradient);
    }

    /// Adds the gradient of a loss that has these slopes at the outputs.
    pub(super) fn propagate(&self, network: &Network, errors: &[f32], gradient: &mut Network) {
        let (weights, slopes) = (network.rows.as_slice(), gradient.rows.as_mut_slice());
        let mut second_error = NeuronRow::default();
        for (output, &error) in errors.iter().enumerate().filter(|(_, error)| error.abs() > 1e-12) {
            slopes[OUTPUT_BIAS].values_mut()[output] += error;
            slopes[OUTPUTS + output].add_scaled(error, &self.second);
            second_error.add_scaled(error, &weights[OUTPUTS + output]);
        }
        let second_error = second_error.gated(&self.second);
        slopes[SECOND_BIAS].add_scaled(1.0, &second_error);

        let mut first_error = NeuronRow::default();
        for (neuron, value) in self.first.firing() {
            slopes[HIDDEN + neuron].add_scaled(value, &second_error);
            first_error.values_mut()[neuron] = second_error.dot(&weights[HIDDEN + neuron]);
        }
        slopes[FIRST_BIAS].add_scaled(1.0, &first_error);
        for &(input, value) in &self.inputs {
            slopes[network.input_row(input)].add_scaled(value, &first_error);
        }
    }
}

/// The kind of move that I have to make, unless I am waiting.
pub(super) fn verb<G: NetworkInputs>(game: G, position: G::Position) -> Option<Verb> {
    game.action(position, game.moves(position).lowest()).map(|action| action.verb)
}

/// Whether the decision here belongs to the keep network.
pub(crate) fn is_keep<G: NetworkInputs>(game: G, position: G::Position) -> bool {
    verb(game, position) == Some(Verb::Keep)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Femto, Game, Solvable};

    /// The loss from the definition, in `f64` and with no SIMD or sparsity.
    fn plain_loss(weights: &[f64], outputs: usize, inputs: &[(usize, f32)], target: &Target) -> f64 {
        let weight = |row: usize, neuron: usize| weights[row * WIDTH + neuron];
        let layer = |bias: usize, incoming: Vec<(usize, f64)>| -> Vec<f64> {
            let sum = |n| weight(bias, n) + incoming.iter().map(|&(row, x)| x * weight(row, n)).sum::<f64>();
            (0..WIDTH).map(|n| sum(n).max(0.0)).collect()
        };
        let first =
            layer(FIRST_BIAS, inputs.iter().map(|&(i, x)| (OUTPUTS + outputs + i, f64::from(x))).collect());
        let second = layer(SECOND_BIAS, (HIDDEN..).zip(first).collect());
        let output = |o: usize| {
            weight(OUTPUT_BIAS, o) + (0..WIDTH).map(|n| second[n] * weight(OUTPUTS + o, n)).sum::<f64>()
        };
        match *target {
            Target::Score(score) => output(0).exp().ln_1p() - f64::from(score) * output(0),
            Target::Odds(moves, wanted) => {
                let total: f64 = moves.map(|m| output(m.index()).exp()).sum();
                moves.map(|m| f64::from(wanted[m.index()]) * (total.ln() - output(m.index()))).sum()
            }
        }
    }

    #[test]
    fn backpropagation_matches_the_numerical_gradient() {
        let game = Femto::default();
        let mut position = game.deal(&[2, 3, 7, 10]).unwrap();
        for _ in 0..2 {
            position = game.after(position, game.moves(position).lowest(), game.replies(position).lowest());
        }
        let moves = game.moves(position);
        let mut wanted = [0.0; MAX_MOVES];
        moves.zip([0.25, 0.75]).for_each(|(mine, share)| wanted[mine.index()] = share);

        for (outputs, target) in [(8, Target::Odds(moves, wanted)), (1, Target::Score(0.3))] {
            let network = Network::random((17, outputs), &mut Dice::new(1));
            let (mut pass, mut gradient) = (NetworkPass::default(), Network::zeroed(network.shape()));
            pass.run(&network, game, position).backward(&network, &target, &mut gradient);

            let mut weights: Vec<f64> = network.weights().into_iter().map(f64::from).collect();
            let slopes = gradient.weights();
            assert!(slopes.iter().filter(|slope| slope.abs() > 1e-3).count() > 500);
            for (index, slope) in slopes.into_iter().enumerate() {
                let mut loss_after = |nudge: f64| {
                    weights[index] += nudge;
                    plain_loss(&weights, outputs, &pass.inputs, &target)
                };
                let numerical = (loss_after(1e-6) - loss_after(-2e-6)) / 2e-6;
                weights[index] += 1e-6;
                assert!((numerical - f64::from(slope)).abs() < 1e-5, "weight {index}: {numerical} v {slope}");
            }
        }
    }
}
