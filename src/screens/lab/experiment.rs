//! Results from real games, and their chart beside the exact chances.

use serde::{Deserialize, Serialize};

use super::notes::SampleOrigin;
use crate::teaching::lab::Quantity;
use crate::util::excerpt;

/// Beyond this many, neighbouring values share a column.
const MOST_COLUMNS: usize = 36;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sample {
    /// How many games gave each value, by index.
    pub counts: Vec<u32>,
}

impl Sample {
    /// Reads a list as it is typed, or pasted from a spreadsheet. It leaves out what cannot be a result,
    /// and says what is wrong with the first such word.
    pub fn read(text: &str, quantity: Quantity) -> (Self, Option<String>) {
        let (mut sample, mut fault) = (Self::default(), None);
        for word in
            text.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).filter(|word| !word.is_empty())
        {
            let cause = match word.parse() {
                Ok(value) if (quantity.least..=quantity.most).contains(&value) => {
                    sample.add(value, 1);
                    continue;
                }
                Ok(_) => "cannot happen with this pack",
                Err(_) => "is not a whole number",
            };
            fault = fault.or_else(|| Some(format!("“{}” {cause}, so it is left out.", excerpt(word))));
        }
        (sample, fault)
    }

    pub fn add(&mut self, value: u32, games: u32) {
        let index = value as usize;
        self.counts.resize(self.counts.len().max(index + 1), 0);
        self.counts[index] = self.counts[index].saturating_add(games);
    }

    pub fn size(&self) -> u32 {
        self.counts.iter().sum()
    }

    fn shares(&self) -> Vec<f64> {
        let size = f64::from(self.size().max(1));
        self.counts.iter().map(|&count| f64::from(count) / size).collect()
    }
}

impl FromIterator<u32> for Sample {
    fn from_iter<I: IntoIterator<Item = u32>>(values: I) -> Self {
        let mut sample = Self::default();
        values.into_iter().for_each(|value| sample.add(value, 1));
        sample
    }
}

/// What goes with a question that games can be sampled for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Experiment {
    pub typed: String,
    /// What is wrong with the typed list.
    pub error: Option<String>,
    /// The samples that are not on the chart, each with the label of its button.
    pub others: Vec<(SampleOrigin, String)>,
    pub can_clear: bool,
    pub is_simulating: bool,
    pub histogram: Option<Histogram>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Histogram {
    pub quantity: &'static str,
    pub bins: Vec<Bin>,
    pub exact_mean: Option<f64>,
    /// What the sample is, such as “8 results typed in”, and its mean.
    pub sample: Option<(String, f64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bin {
    pub first: usize,
    pub last: usize,
    pub exact: f64,
    pub observed: f64,
}

impl Histogram {
    /// `None` if there are neither chances nor results to draw.
    pub fn new(quantity: &'static str, chances: &[f64], sample: &Sample, caption: String) -> Option<Self> {
        let shares = sample.shares();
        let at = |series: &[f64], value: usize| series.get(value).copied().unwrap_or(0.0);
        let mut occurring = (0..chances.len().max(shares.len()))
            .filter(|&value| at(chances, value) + at(&shares, value) > 0.0);
        let lowest = occurring.next()?;
        let highest = occurring.next_back().unwrap_or(lowest);
        let width = (highest + 1 - lowest).div_ceil(MOST_COLUMNS);
        let bin = |first: usize| {
            let sum = |series: &[f64]| (first..first + width).map(|value| at(series, value)).sum();
            Bin { first, last: first + width - 1, exact: sum(chances), observed: sum(&shares) }
        };
        let mean =
            |series: &[f64]| series.iter().enumerate().map(|(value, share)| value as f64 * share).sum();
        Some(Self {
            quantity,
            bins: (lowest..=highest).step_by(width).map(bin).collect(),
            exact_mean: (!chances.is_empty()).then(|| mean(chances)),
            sample: (sample.size() > 0).then(|| (caption, mean(&shares))),
        })
    }
}
