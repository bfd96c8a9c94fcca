//! Draws a neural network, from its inputs on the left to its outputs on the right.

use yew::prelude::*;

use crate::opponents::{NetworkDiagram, Neuron};
use crate::util::fixed;
use crate::words::{Message, message};

const HEIGHT: f64 = 200.0;

/// For each layer: the middle of its columns, the most neurons in one, and the gap between them.
const COLUMNS: [(f64, usize, f64); 4] =
    [(68.0, 21, 7.0), (150.0, 16, 11.0), (236.0, 16, 11.0), (306.0, 12, 0.0)];

pub fn network(diagram: &NetworkDiagram) -> Html {
    let last = diagram.layers.len() - 1;
    let place = |layer: usize, index: usize| {
        let (count, (middle, most, gap)) = (diagram.layers[layer].len(), COLUMNS[layer]);
        let columns = count.div_ceil(most);
        let rows = count.div_ceil(columns);
        let step = (HEIGHT / rows as f64).min(34.0);
        let off_centre = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
        (
            middle + gap * off_centre(index / rows, columns),
            HEIGHT / 2.0 + step * off_centre(index % rows, rows),
        )
    };
    let signals = diagram.signals.iter().enumerate().flat_map(|(layer, signals)| {
        signals.iter().map(move |signal| {
            let ((x1, y1), (x2, y2)) = (place(layer, signal.from), place(layer + 1, signal.to));
            let bend = (x1 + x2) / 2.0;
            html! {
                <path
                    class={classes!((signal.strength < 0.0).then_some("negative"))}
                    d={format!("M{x1:.1} {y1:.1}C{bend:.1} {y1:.1} {bend:.1} {y2:.1} {x2:.1} {y2:.1}")}
                    style={format!("--size:{}", fixed(signal.strength.abs().into(), 2))}
                />
            }
        })
    });
    let draw = |layer: usize, index: usize, neuron: &Neuron| {
        let (x, y) = place(layer, index);
        let radius = if layer == last {
            "7"
        } else if layer == 0 {
            "3.3"
        } else {
            "4.2"
        };
        let (label_x, anchor) = if layer == 0 { ("50", "end") } else { ("318", "start") };
        html! {
            <>
                <circle cx={fixed(x, 1)} cy={fixed(y, 1)} r={radius} style={format!("--size:{}", fixed(neuron.activity.into(), 2))} />
                if let Some(label) = &neuron.label {
                    <text x={label_x} y={fixed(y, 1)} text-anchor={anchor} class={classes!((layer == last).then_some("output"))}>{label}</text>
                }
            </>
        }
    };
    let labels = |layer: usize| {
        Message::commas(diagram.layers[layer].iter().filter_map(|neuron| neuron.label.as_ref()))
    };
    html! {
        <svg class="network" viewBox="0 0 400 200" role="img" aria-label={message!("panel-network", inputs = labels(0), outputs = labels(last))}>
            {for signals}
            for (layer, neurons) in diagram.layers.iter().enumerate() {
                for (index, neuron) in neurons.iter().enumerate() { {draw(layer, index, neuron)} }
            }
        </svg>
    }
}
