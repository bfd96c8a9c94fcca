//! A learner's few weights, as bars.

use crate::words::{Message, message};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

const PLACES: u8 = 3;

/// The weight of one feature of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FeatureWeight {
    pub title: Message,
    /// What the feature counts, for each side.
    pub meaning: Message,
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
    pub weight: Message,
    /// Such as `▼0.004`, unless it would show as nothing.
    pub change: Option<Message>,
}

impl WeightBar<'_> {
    /// For someone who cannot see it.
    pub fn describe(&self) -> Message {
        let (FeatureWeight { title, meaning, change, .. }, weight) = (self.feature, &self.weight);
        let size = Message::decimal(change.abs(), PLACES);
        let reading = match self.change {
            None => message!("panel-weight", title, weight),
            Some(_) if *change > 0.0 => message!("panel-weight-up", title, weight, size),
            Some(_) => message!("panel-weight-down", title, weight, size),
        };
        Message::sentences([reading, meaning.clone()])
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
            weight: visible_size(feature.value)
                .map_or(Message::count(0), |_| Message::signed_to(feature.value, PLACES)),
            change: visible_size(feature.change).map(|size| {
                Message::joined(
                    [Message::text(if feature.change > 0.0 { '▲' } else { '▼' }), size],
                    Message::EMPTY,
                )
            }),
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

/// `None` if it would show as nothing.
fn visible_size(value: f64) -> Option<Message> {
    Some(Message::decimal(value.abs(), PLACES)).filter(|size| *size != Message::decimal(0.0, PLACES))
}
