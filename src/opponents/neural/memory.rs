use std::rc::Rc;

use crate::bot::Learning;
use crate::bot::neural::{Network, Networks};
use crate::catalogue::AnyGame;
use crate::game::NetworkInputs;
use crate::opponents::memory::BotState;
use crate::opponents::memory::{BotMemory, ExportedLearning, solvable};
use crate::session::Session;
use crate::util::counted;

pub(super) struct NetworkMemory;

impl BotMemory for NetworkMemory {
    fn unit(&self) -> &'static str {
        "lesson"
    }

    fn lesson(&self, _: &BotState, _: &Session) -> Option<Learning> {
        None
    }

    fn rates_positions(&self) -> bool {
        false
    }

    fn can_hold(&self, rules: AnyGame, Learning { tallies, networks }: &Learning) -> bool {
        tallies.is_empty()
            && networks.as_ref().is_none_or(|networks| networks.fits(solvable(rules).network_shape()))
    }

    fn inventory(&self, learning: &Learning, trained: u32) -> Option<String> {
        let kind = if learning.networks.as_ref()?.looks_ahead() {
            "A network that looks ahead"
        } else {
            "Two networks"
        };
        Some(format!("{kind}, from {}", counted(trained, self.unit())))
    }

    fn export(&self, _: AnyGame, Learning { networks, .. }: &Learning) -> ExportedLearning {
        ExportedLearning {
            play_network: networks.as_ref().map(|networks| networks.play.weights()),
            keep_network: networks.as_ref().map(|networks| networks.keep.weights()),
            ..ExportedLearning::default()
        }
    }

    fn import(&self, rules: AnyGame, exported: &ExportedLearning) -> Result<Learning, String> {
        if exported.tally.is_some() || exported.tallies.is_some() || exported.weights.is_some() {
            return Err("Neural has no tallies, and no “weights”.".to_owned());
        }
        let (inputs, outputs) = solvable(rules).network_shape();
        let network = |name, outputs, weights| {
            Network::from_weights((inputs, outputs), weights).map_err(|cause| format!("“{name}”: {cause}"))
        };
        let networks = match (&exported.play_network, &exported.keep_network) {
            (None, None) => None,
            (Some(play), Some(keep)) => Some(Rc::new(Networks {
                play: network("play_network", outputs, play)?,
                keep: network("keep_network", 1, keep)?,
            })),
            _ => return Err("Neural needs both “play_network” and “keep_network”.".to_owned()),
        };
        Ok(Learning { networks, ..Learning::default() })
    }
}
