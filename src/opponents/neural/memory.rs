use std::rc::Rc;

use crate::bot::Learning;
use crate::bot::neural::{Network, Networks};
use crate::catalogue::AnyGame;
use crate::game::NetworkInputs;
use crate::opponents::memory::BotState;
use crate::opponents::memory::{BotMemory, ExportedLearning, solvable};
use crate::session::Session;
use crate::words::{Message, message};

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

    fn inventory(&self, learning: &Learning, trained: u32) -> Option<Message> {
        Some(match learning.networks.as_ref()?.looks_ahead() {
            true => message!("neural-inventory-lookahead", trained),
            false => message!("neural-inventory", trained),
        })
    }

    fn export(&self, _: AnyGame, Learning { networks, .. }: &Learning) -> ExportedLearning {
        ExportedLearning {
            play_network: networks.as_ref().map(|networks| networks.play.weights()),
            keep_network: networks.as_ref().map(|networks| networks.keep.weights()),
            ..ExportedLearning::default()
        }
    }

    fn import(&self, rules: AnyGame, exported: &ExportedLearning) -> Result<Learning, Message> {
        if exported.tally.is_some() || exported.tallies.is_some() || exported.weights.is_some() {
            return Err(message!("neural-no-tallies"));
        }
        let (inputs, outputs) = solvable(rules).network_shape();
        let network = |name: &str, outputs, weights| {
            Network::from_weights((inputs, outputs), weights)
                .map_err(|cause| message!("neural-wrong-network", name, cause))
        };
        let networks = match (&exported.play_network, &exported.keep_network) {
            (None, None) => None,
            (Some(play), Some(keep)) => Some(Rc::new(Networks {
                play: network("play_network", outputs, play)?,
                keep: network("keep_network", 1, keep)?,
            })),
            _ => return Err(message!("neural-needs-both")),
        };
        Ok(Learning { networks, ..Learning::default() })
    }
}
