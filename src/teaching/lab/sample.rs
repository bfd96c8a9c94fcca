//! What real or simulated games add to the charts.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::words::Message;

/// A number that can be noted about a game.
pub(crate) struct Quantity {
    /// The id of the part of a question that charts it.
    pub part: &'static str,
    /// Its name in CSV files and in stored results.
    pub column: &'static str,
    /// Such as “winning total”.
    pub name: Message,
    /// In the menu over a column.
    pub title: Message,
    /// So many games that have a value of it, such as “3 decided games”.
    pub counted: fn(u32) -> Message,
    /// The headings under which a pasted column can be nothing else.
    pub headings: &'static [&'static str],
    /// Exactly the values that some game gives.
    pub possible: BTreeSet<u32>,
}

/// One thing that a game showed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Observation {
    pub part: &'static str,
    /// The part's `ChartKind` says what it means.
    pub key: u32,
    /// For a chart of scores: 1 for a win, and a half for a draw.
    pub score: f64,
}

impl Observation {
    pub fn of_value(part: &'static str, value: u32) -> Self {
        Self { part, key: value, score: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SampleCount {
    pub times: u32,
    pub total_score: f64,
}

/// The games that showed anything for one part of a question.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PartSample {
    pub games: u32,
    pub counts: BTreeMap<u32, SampleCount>,
}

impl PartSample {
    fn count(&mut self, key: u32, SampleCount { times, total_score }: SampleCount) {
        let count = self.counts.entry(key).or_default();
        count.times += times;
        count.total_score += total_score;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub games: u32,
    parts: BTreeMap<String, PartSample>,
}

impl Sample {
    pub fn part(&self, id: &str) -> Option<&PartSample> {
        self.parts.get(id)
    }

    pub fn add_game(&mut self, observations: &[Observation]) {
        self.games += 1;
        for id in observations.iter().map(|observation| observation.part).unique() {
            let part = self.parts.entry(id.to_owned()).or_default();
            part.games += 1;
            for observation in observations.iter().filter(|observation| observation.part == id) {
                part.count(observation.key, SampleCount { times: 1, total_score: observation.score });
            }
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.games += other.games;
        for (id, added) in other.parts {
            let part = self.parts.entry(id).or_default();
            part.games += added.games;
            added.counts.into_iter().for_each(|(key, count)| part.count(key, count));
        }
    }
}

impl FromIterator<Vec<Observation>> for Sample {
    fn from_iter<I: IntoIterator<Item = Vec<Observation>>>(games: I) -> Self {
        let mut sample = Self::default();
        games.into_iter().for_each(|observations| sample.add_game(&observations));
        sample
    }
}
