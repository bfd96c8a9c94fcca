//! A learner's few weights, as bars.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::util::fixed;

/// The weight of one feature of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FeatureWeight {
    pub title: String,
    /// What the feature counts, for each side.
    pub meaning: String,
    pub value: f64,
    /// What the latest lesson added.
    pub change: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WeightChart(pub Vec<FeatureWeight>);

#[derive(Debug, PartialEq)]
pub(crate) struct WeightBar<'a> {
    pub feature: &'a FeatureWeight,
    /// From −1 to 1. Only the ratios of the weights decide a move, so the largest fills its track.
    pub height: f64,
    /// The same, before the lesson.
    pub before: f64,
    /// Such as `+0.125`.
    pub weight: String,
    /// Such as `▼0.004`, unless it would show as nothing.
    pub change: Option<String>,
}

impl WeightBar<'_> {
    pub fn describe(&self) -> String {
        let change = self.change.as_ref().map(|change| change.replace('▲', ", up ").replace('▼', ", down "));
        format!(
            "{}: {}{}. {}",
            self.feature.title,
            self.weight,
            change.unwrap_or_default(),
            self.feature.meaning
        )
    }
}

impl WeightChart {
    pub fn bars(&self) -> Vec<WeightBar<'_>> {
        let sizes = self.0.iter().flat_map(|feature| [feature.value, feature.value - feature.change]);
        let reach = sizes.map(f64::abs).fold(f64::MIN_POSITIVE, f64::max);
        let bars = self.0.iter().map(|feature| WeightBar {
            feature,
            height: feature.value / reach,
            before: (feature.value - feature.change) / reach,
            weight: with_sign(feature.value, ['+', '−']).unwrap_or_else(|| "0".to_owned()),
            change: with_sign(feature.change, ['▲', '▼']),
        });
        bars.collect()
    }

    /// The index of the weight that the lesson changed most, of those that are visible if any is.
    pub fn most_changed(&self, is_visible: impl Fn(usize) -> bool) -> Option<usize> {
        let size = |index: usize| self.0[index].change.abs();
        let changed = (0..self.0.len()).filter(|&index| size(index) > 0.0);
        changed
            .max_set_by_key(|&index| is_visible(index))
            .into_iter()
            .max_by(|&a, &b| size(a).total_cmp(&size(b)))
    }
}

fn with_sign(value: f64, [up, down]: [char; 2]) -> Option<String> {
    let size = fixed(value.abs(), 3);
    (size != "0.000").then(|| format!("{}{size}", if value > 0.0 { up } else { down }))
}
