//! Neural's network as it lights up for a position.

use itertools::{Itertools, iproduct};

use crate::bot::neural::{NetworkPass, Networks, is_keep};
use crate::game::{History, Move, NetworkInputs, Side};
use crate::opponents::panel::{NetworkDiagram, Neuron, Signal};
use crate::words::{Message, message};

/// How many signals are drawn into each layer. There are thousands, and most are faint.
const STRONGEST: [usize; 3] = [28, 44, 24];

/// The network at work on its latest choice in a game, or on the opening if it has had none.
pub(super) fn diagram<G: NetworkInputs>(networks: &Networks, history: &History<G>) -> NetworkDiagram {
    let game = history.game;
    let is_choice = |&view: &G::Position| {
        game.margin(view).is_none() && game.moves(view).len() > 1 && !is_keep(game, view)
    };
    let mut views = (0..=history.turns().len()).rev().map(|turn| history.view_at(turn, Side::Them));
    let position = views.find(is_choice).unwrap_or(history.at(0));

    let network = if networks.looks_ahead() { &networks.keep } else { &networks.play };
    let mut pass = NetworkPass::default();
    pass.run(network, game, position);
    let outputs = if networks.looks_ahead() {
        vec![output(message!("neural-output-wins"), pass.score())]
    } else {
        let odds = pass.softmax(game.moves(position));
        let of_move =
            |mine: Move| match game.action(position, mine).filter(|_| game.moves(position).contains(mine)) {
                Some(action) => output(action.into(), odds[mine.index()]),
                None => Neuron { activity: 0.0, label: None },
            };
        (0..network.shape().1).map(Move::new).map(of_move).collect()
    };

    let mut values = pass.layers();
    values.insert(0, pass.inputs(network));
    let signals_into = |layer: usize| {
        let in_use = match values.get(layer + 1) {
            Some(next) => next.iter().positions(|&value| value > 0.0).collect_vec(),
            None => outputs.iter().positions(|neuron| neuron.label.is_some()).collect(),
        };
        let firing = values[layer].iter().enumerate().filter(|(_, value)| **value != 0.0);
        let all = iproduct!(firing, in_use).map(|((from, value), to)| Signal {
            from,
            to,
            strength: value * network.weight(layer, from, to),
        });
        strongest(all, STRONGEST[layer])
    };
    let signals = (0..values.len()).map(signals_into).collect();

    let input = |(index, &value): (usize, &f32)| Neuron {
        activity: value.abs().min(1.0),
        label: (value != 0.0).then(|| game.network_input_name(index)),
    };
    let mut layers = vec![values[0].iter().enumerate().map(input).collect()];
    layers.extend(values[1..].iter().map(|layer| hidden(layer)));
    layers.push(outputs);
    NetworkDiagram { layers, signals }
}

fn output(name: Message, chance: f32) -> Neuron {
    Neuron {
        activity: chance,
        label: Some(message!("neural-output", name, chance = Message::percent(chance.into()))),
    }
}

fn hidden(values: &[f32]) -> Vec<Neuron> {
    let highest = values.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    values.iter().map(|value| Neuron { activity: value / highest, label: None }).collect()
}

fn strongest(signals: impl Iterator<Item = Signal>, count: usize) -> Vec<Signal> {
    let chosen =
        signals.k_largest_by(count, |a, b| a.strength.abs().total_cmp(&b.strength.abs())).collect_vec();
    let highest = chosen.first().map_or(0.0, |signal| signal.strength.abs()).max(f32::MIN_POSITIVE);
    chosen.into_iter().map(|signal| Signal { strength: signal.strength / highest, ..signal }).collect()
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::game::{Femto, Game, Matchsticks};
    use crate::util::testing::assert_near;

    #[test]
    fn the_outputs_are_the_odds_that_it_plays_by_and_the_inputs_name_the_cards() {
        let game = Femto::default();
        let networks = Rc::new(Networks::random(game.network_shape(), 3));
        let history = History::new(game, game.deal(&[2, 3, 7, 10]).unwrap());
        let layers = diagram(&networks, &history).layers;
        let odds = networks.into_bot(game).odds(history.view(Side::Them));
        for (index, neuron) in layers[3].iter().enumerate() {
            let is_legal = game.moves(history.view(Side::Them)).contains(Move::new(index));
            assert_near(neuron.activity.into(), if is_legal { odds.of(Move::new(index)) } else { 0.0 }, 1e-6);
            assert_eq!(neuron.label.is_some(), is_legal);
        }
        let lit = layers[0].iter().filter_map(|neuron| neuron.label.clone()).collect_vec();
        let has = [4, 5, 6, 8].map(|card| message!("neural-input-has", card));
        assert_eq!(lit, [has, [2, 3, 7, 10].map(|card| message!("neural-input-faces", card))].concat());
    }

    /// With one input lit and no biases yet, the first layer's values are that input's weights.
    #[test]
    fn a_signal_is_as_strong_as_what_it_lights() {
        let game = Matchsticks::default();
        let drawn = diagram(&Networks::untrained(game.network_shape()), &History::new(game, game.facing(20)));
        assert!(drawn.signals[0].len() > 10);
        for signal in &drawn.signals[0] {
            assert_eq!(drawn.layers[0][signal.from].label, Some(message!("neural-input-left", left = 20)));
            assert_near(signal.strength.into(), drawn.layers[1][signal.to].activity.into(), 1e-6);
        }
    }
}
