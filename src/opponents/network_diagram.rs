//! A neural network at work on one position, ready to draw.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NetworkDiagram {
    /// The inputs, each hidden layer, and the outputs.
    pub layers: Vec<Vec<Neuron>>,
    /// The strongest of the signals into each layer after the first.
    pub signals: Vec<Vec<Signal>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Neuron {
    /// From 0 to 1: a hidden neuron's as a share of the highest in its layer.
    pub activity: f32,
    /// What an input or an output stands for, if it is in use.
    pub label: Option<String>,
}

/// What one neuron passes to another: its value times the weight between them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Signal {
    pub from: usize,
    pub to: usize,
    /// From −1 to 1, as a share of the strongest between the two layers.
    pub strength: f32,
}
