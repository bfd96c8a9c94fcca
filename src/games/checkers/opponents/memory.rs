//! What the Checkers Learner keeps between games.
//!
//! A weight is stored as a tally of ten-thousandths. Changes to tallies add up exactly and in any order,
//! so two tabs, or an Undo with play since, lose no lesson.

use itertools::Itertools;

use crate::bot::checkers::{CheckersFeature, CheckersLearner, CheckersWeights};
use crate::bot::{Learning, Tallies};
use crate::catalogue::{AnyGame, AnyPosition, Listed};
use crate::game::checkers::{Checkers, CheckersColour};
use crate::opponents::{BotMemory, BotState, ExportedLearning, FeatureWeight, WeightChart};
use crate::session::Session;
use crate::util::{Ordered, excerpt};
use crate::words::{Message, message};

const TALLIES_IN_ONE: f64 = 10_000.0;

impl CheckersWeights {
    pub(crate) fn from_learning(learning: &Learning) -> Self {
        Self::from_fn(|feature| f64::from(learning.tallies.get(feature as u64)) / TALLIES_IN_ONE)
    }

    pub(crate) fn to_learning(self) -> Learning {
        let mut tallies = Tallies::default();
        for &feature in CheckersFeature::ALL {
            tallies.set(feature as u64, (self.get(feature) * TALLIES_IN_ONE).round() as i32);
        }
        Learning::of_tallies(tallies)
    }
}

impl CheckersLearner {
    pub(crate) fn from_state(known: &BotState) -> Self {
        Self { weights: CheckersWeights::from_learning(&known.learning), games: known.trained }
    }
}

pub(crate) struct CheckersMemory;

impl BotMemory for CheckersMemory {
    fn unit(&self) -> &'static str {
        "game"
    }

    fn lesson(&self, known: &BotState, finished: &Session) -> Option<Learning> {
        Some(CheckersLearner::from_state(known).lesson(&finished.history.checkers_record()?).to_learning())
    }

    fn rates_positions(&self) -> bool {
        false
    }

    fn can_hold(&self, _: AnyGame, learning: &Learning) -> bool {
        learning.networks.is_none()
            && learning.tallies.iter().all(|(key, _)| key < CheckersFeature::ALL.len() as u64)
    }

    fn inventory(&self, learning: &Learning, trained: u32) -> Option<Message> {
        (!learning.is_blank()).then(|| message!("checkers-bots-inventory", trained))
    }

    fn export(&self, _: AnyGame, learning: &Learning) -> ExportedLearning {
        let weights = CheckersWeights::from_learning(learning);
        let named =
            CheckersFeature::ALL.iter().map(|&feature| (feature.name().to_owned(), weights.get(feature)));
        ExportedLearning { weights: Some(named.into_tree()), ..ExportedLearning::default() }
    }

    fn import(&self, _: AnyGame, exported: &ExportedLearning) -> Result<Learning, Message> {
        let ExportedLearning {
            weights: Some(named),
            tally: None,
            tallies: None,
            play_network: None,
            keep_network: None,
        } = exported
        else {
            return Err(message!("checkers-bots-needs-weights"));
        };
        let check = |(name, &weight): (&String, &f64)| match feature_named(name)? {
            feature if weight.abs() <= CheckersWeights::LARGEST => Ok((feature, weight)),
            _ => Err(message!(
                "checkers-bots-weight-too-large",
                name,
                most = Message::decimal(CheckersWeights::LARGEST, 0)
            )),
        };
        let weights: Vec<_> = named.iter().map(check).try_collect()?;
        let weight =
            |feature| weights.iter().find(|(named, _)| *named == feature).map_or(0.0, |found| found.1);
        Ok(CheckersWeights::from_fn(weight).to_learning())
    }

    fn weights(&self, known: &Learning, lesson: &Learning) -> Option<WeightChart> {
        Some(weight_chart(known, lesson))
    }

    fn counted_squares(&self, weight: usize, position: AnyPosition) -> Vec<u8> {
        let (feature, board) = (CheckersFeature::ALL[weight], Checkers.narrow(position).board());
        let squares =
            [CheckersColour::Black, CheckersColour::White].map(|colour| feature.squares(&board, colour));
        squares
            .concat()
            .into_iter()
            .map(|square| square.number())
            .ordered_by(|&number| number)
            .dedup()
            .collect()
    }
}

pub(super) fn weight_chart(known: &Learning, lesson: &Learning) -> WeightChart {
    let [weights, change] = [known, lesson].map(CheckersWeights::from_learning);
    let weight = |&feature: &CheckersFeature| {
        let (title, meaning) = feature_words(feature);
        FeatureWeight { title, meaning, value: weights.get(feature), change: change.get(feature) }
    };
    WeightChart(CheckersFeature::ALL.iter().map(weight).collect())
}

/// Its title, and what it counts.
fn feature_words(feature: CheckersFeature) -> (Message, Message) {
    match feature {
        CheckersFeature::Men => (message!("checkers-bots-men"), message!("checkers-bots-men-counts")),
        CheckersFeature::Kings => (message!("checkers-bots-kings"), message!("checkers-bots-kings-counts")),
        CheckersFeature::Trading => {
            (message!("checkers-bots-trading"), message!("checkers-bots-trading-counts"))
        }
        CheckersFeature::OnlyKings => {
            (message!("checkers-bots-only-kings"), message!("checkers-bots-only-kings-counts"))
        }
        CheckersFeature::BackRow => {
            (message!("checkers-bots-back-row"), message!("checkers-bots-back-row-counts"))
        }
        CheckersFeature::EarlyAdvance => {
            (message!("checkers-bots-early-advance"), message!("checkers-bots-early-advance-counts"))
        }
        CheckersFeature::Supported => {
            (message!("checkers-bots-supported"), message!("checkers-bots-supported-counts"))
        }
        CheckersFeature::Runaways => {
            (message!("checkers-bots-runaways"), message!("checkers-bots-runaways-counts"))
        }
        CheckersFeature::CentreKings => {
            (message!("checkers-bots-centre-kings"), message!("checkers-bots-centre-kings-counts"))
        }
        CheckersFeature::Hunting => {
            (message!("checkers-bots-hunting"), message!("checkers-bots-hunting-counts"))
        }
        CheckersFeature::SafeMoves => {
            (message!("checkers-bots-safe-moves"), message!("checkers-bots-safe-moves-counts"))
        }
        CheckersFeature::Stuck => (message!("checkers-bots-stuck"), message!("checkers-bots-stuck-counts")),
        CheckersFeature::Threatened => {
            (message!("checkers-bots-threatened"), message!("checkers-bots-threatened-counts"))
        }
        CheckersFeature::Opposition => {
            (message!("checkers-bots-opposition"), message!("checkers-bots-opposition-counts"))
        }
    }
}

fn feature_named(name: &str) -> Result<CheckersFeature, Message> {
    CheckersFeature::ALL.iter().copied().find(|feature| feature.name() == name).ok_or_else(|| {
        let names = Message::commas(CheckersFeature::ALL.iter().map(|feature| feature.name()));
        message!("checkers-bots-no-feature", name = excerpt(name), names)
    })
}
