//! The bot that plays by two small neural networks.

mod adam;
mod direct;
mod evaluator;
mod lookahead;
mod network;
mod networks;
mod row;

pub(crate) use adam::Adam;
pub(crate) use direct::Neural;
pub(crate) use evaluator::Evaluator;
pub(crate) use lookahead::Lookahead;
pub(crate) use network::{Network, NetworkPass, Target, is_keep};
pub(crate) use networks::{Networks, NeuralMode};
