//! The Checkers Learner's weights, as bars.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::bot::checkers::{CheckersFeature, CheckersWeights};
use crate::game::checkers::{CheckersBoard, CheckersColour};
use crate::util::fixed;

/// The weights, and how the latest lesson changed them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct WeightChart {
    pub weights: CheckersWeights,
    pub change: CheckersWeights,
}

#[derive(Debug, PartialEq)]
pub(crate) struct WeightBar {
    pub feature: CheckersFeature,
    /// From −1 to 1. Only the ratios of the weights decide a move, so the largest fills its track.
    pub height: f64,
    /// The same, before the lesson.
    pub before: f64,
    /// Such as `+0.125`.
    pub weight: String,
    /// Such as `▼0.004`, unless it would show as nothing.
    pub change: Option<String>,
}

impl WeightBar {
    pub fn describe(&self) -> String {
        let change = self.change.as_ref().map(|change| change.replace('▲', ", up ").replace('▼', ", down "));
        format!("{}: {}{}. {}", self.feature.title(), self.weight, change.unwrap_or_default(), self.meaning())
    }

    /// What it counts, for each side.
    pub fn meaning(&self) -> &'static str {
        match self.feature {
            CheckersFeature::Men => "Pieces that are not crowned.",
            CheckersFeature::Kings => "Pieces that are crowned.",
            CheckersFeature::Trading => {
                "A lead in pieces, as a share of those left. An even trade raises it."
            }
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
}

impl WeightChart {
    pub fn bars(&self) -> Vec<WeightBar> {
        let before = self.weights - self.change;
        let sizes =
            CheckersFeature::ALL.iter().flat_map(|&feature| [self.weights.get(feature), before.get(feature)]);
        let reach = sizes.map(f64::abs).fold(f64::MIN_POSITIVE, f64::max);
        let bar = |&feature: &CheckersFeature| WeightBar {
            feature,
            height: self.weights.get(feature) / reach,
            before: before.get(feature) / reach,
            weight: with_sign(self.weights.get(feature), ['+', '−']).unwrap_or_else(|| "0".to_owned()),
            change: with_sign(self.change.get(feature), ['▲', '▼']),
        };
        CheckersFeature::ALL.iter().map(bar).collect()
    }

    /// The feature that the lesson changed most, of those that can be seen on this board if any can.
    pub fn most_changed(&self, board: &CheckersBoard) -> Option<CheckersFeature> {
        let changed = CheckersFeature::ALL.iter().copied().filter(|&feature| self.change.get(feature) != 0.0);
        let visible = changed.max_set_by_key(|&feature| !counted_squares(feature, board).is_empty());
        visible.into_iter().max_by(|&a, &b| self.change.get(a).abs().total_cmp(&self.change.get(b).abs()))
    }
}

/// The numbers of the squares that a feature counts, for either side.
pub(crate) fn counted_squares(feature: CheckersFeature, board: &CheckersBoard) -> Vec<u8> {
    let squares = [CheckersColour::Black, CheckersColour::White].map(|colour| feature.squares(board, colour));
    squares.concat().into_iter().map(|square| square.number()).sorted().dedup().collect()
}

fn with_sign(value: f64, [up, down]: [char; 2]) -> Option<String> {
    let size = fixed(value.abs(), 3);
    (size != "0.000").then(|| format!("{}{size}", if value > 0.0 { up } else { down }))
}
