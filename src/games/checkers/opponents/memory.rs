//! What the Checkers Learner keeps between games.
//!
//! A weight is stored as a tally of ten-thousandths. Changes to tallies add up exactly and in any order,
//! so two tabs, or an Undo with play since, lose no lesson.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::bot::checkers::{CheckersFeature, CheckersLearner, CheckersWeights};
use crate::bot::{Learning, Tallies};
use crate::catalogue::{AnyGame, AnyPosition, Listed};
use crate::game::checkers::{Checkers, CheckersColour};
use crate::opponents::{BotMemory, BotState, ExportedLearning, FeatureWeight, WeightChart};
use crate::session::Session;
use crate::util::{counted, excerpt};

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

    fn inventory(&self, learning: &Learning, trained: u32) -> Option<String> {
        (!learning.is_blank()).then(|| format!("Weights, from {}", counted(trained, self.unit())))
    }

    fn export(&self, _: AnyGame, learning: &Learning) -> ExportedLearning {
        let weights = CheckersWeights::from_learning(learning);
        let named =
            CheckersFeature::ALL.iter().map(|&feature| (feature.name().to_owned(), weights.get(feature)));
        ExportedLearning { weights: Some(named.collect()), ..ExportedLearning::default() }
    }

    fn import(&self, _: AnyGame, exported: &ExportedLearning) -> Result<Learning, String> {
        let ExportedLearning {
            weights: Some(named),
            tally: None,
            tallies: None,
            play_network: None,
            keep_network: None,
        } = exported
        else {
            return Err("In Checkers the Learner needs “weights”, and no tallies or networks.".to_owned());
        };
        let weights =
            named.iter().map(|(name, &weight)| feature_named(name).map(|feature| (feature, weight)));
        Ok(CheckersWeights::try_from(weights.collect::<Result<BTreeMap<_, _>, _>>()?)?.to_learning())
    }

    fn weights(&self, known: &Learning, lesson: &Learning) -> Option<WeightChart> {
        Some(weight_chart(known, lesson))
    }

    fn counted_squares(&self, weight: usize, position: AnyPosition) -> Vec<u8> {
        let (feature, board) = (CheckersFeature::ALL[weight], Checkers.narrow(position).board());
        let squares =
            [CheckersColour::Black, CheckersColour::White].map(|colour| feature.squares(&board, colour));
        squares.concat().into_iter().map(|square| square.number()).sorted().dedup().collect()
    }
}

pub(super) fn weight_chart(known: &Learning, lesson: &Learning) -> WeightChart {
    let [weights, change] = [known, lesson].map(CheckersWeights::from_learning);
    let weight = |&feature: &CheckersFeature| FeatureWeight {
        title: feature.title().to_owned(),
        meaning: meaning(feature).to_owned(),
        value: weights.get(feature),
        change: change.get(feature),
    };
    WeightChart(CheckersFeature::ALL.iter().map(weight).collect())
}

fn meaning(feature: CheckersFeature) -> &'static str {
    match feature {
        CheckersFeature::Men => "Pieces that are not crowned.",
        CheckersFeature::Kings => "Pieces that are crowned.",
        CheckersFeature::Trading => "A lead in pieces, as a share of those left. An even trade raises it.",
        CheckersFeature::OnlyKings => "Having a king when the other side has none.",
        CheckersFeature::BackRow => "Men still at home, while the other side has men to crown.",
        CheckersFeature::EarlyAdvance => "How far men have come while the board is still crowded.",
        CheckersFeature::Supported => "Men with a piece of their own behind them.",
        CheckersFeature::Runaways => "Men with a clear run of three moves or fewer to be crowned.",
        CheckersFeature::CentreKings => "Kings on the eight middle squares.",
        CheckersFeature::Hunting => "How near the leading side’s kings are to the other’s pieces.",
        CheckersFeature::SafeMoves => "Squares that a side can step to without being jumped there.",
        CheckersFeature::Stuck => "Having no step that is safe from a jump.",
        CheckersFeature::Threatened => "Pieces that could be jumped.",
        CheckersFeature::Opposition => "With few pieces and level sides, having the last safe move.",
    }
}

fn feature_named(name: &str) -> Result<CheckersFeature, String> {
    CheckersFeature::ALL.iter().copied().find(|feature| feature.name() == name).ok_or_else(|| {
        let names = CheckersFeature::ALL.iter().map(|feature| feature.name()).join(", ");
        format!("“{}” is not a feature. They are: {names}.", excerpt(name))
    })
}
