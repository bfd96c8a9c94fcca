//! A sample of games, charted over the exact answer.

use std::collections::BTreeMap;

use itertools::{Itertools, join};

use crate::analysis::TOLERANCE;
use crate::teaching::lab::{ChartKind, PartSample, Quantity, SampleCount};
use crate::words::{Message, message};

/// Beyond this many, neighbouring values share a column.
const MOST_COLUMNS: usize = 36;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LabChart {
    Columns(ColumnChart),
    /// With what its marks stand for, if a sample has made any.
    Gallery(Vec<GalleryHand>, Option<Message>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ColumnChart {
    pub axis: Message,
    /// Whether the columns are cards' scores, which stand around an even one, or else chances.
    pub has_scores: bool,
    pub columns: Vec<ChartColumn>,
    pub exact: Option<ChartSeries>,
    pub observed: Option<ChartSeries>,
    /// Where the guesses fall, from 0 at the left to 1 at the right.
    pub guesses: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChartSeries {
    pub caption: Message,
    /// With where it falls, as for a guess.
    pub mean: Option<(f64, f64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChartColumn {
    pub label: Message,
    pub exact: Option<f64>,
    pub observed: Option<f64>,
    pub is_best: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GalleryHand {
    pub cards: Vec<u8>,
    pub score: Option<f64>,
    /// The game in which you hold it. Hands that are only being counted have none.
    pub link: Option<String>,
    pub observed: Option<SampleCount>,
}

/// What there is to chart for one part of a question.
pub(super) struct ChartInputs<'a> {
    /// `None` until the answer is on show.
    pub exact: Option<&'a [f64]>,
    pub sample: Option<&'a PartSample>,
    /// Where the sample is from, such as a class's name.
    pub sample_name: &'a Message,
    pub quantity: Option<&'a Quantity>,
    pub guesses: &'a [f64],
}

impl ChartInputs<'_> {
    /// `None` if there is neither an answer nor a sample to draw.
    pub fn chart(&self, kind: &ChartKind) -> Option<LabChart> {
        if self.exact.is_none() && self.sample.is_none() {
            return None;
        }
        Some(match kind {
            ChartKind::Values => LabChart::Columns(self.of_values(self.quantity?)?),
            ChartKind::Outcomes(labels) => LabChart::Columns(self.of_outcomes(labels)),
            ChartKind::Cards { cards, axis } => LabChart::Columns(self.of_cards(cards, axis)),
            ChartKind::Hands { hands, link } => self.of_hands(hands, link.as_deref()),
        })
    }

    fn count(&self, key: usize) -> Option<SampleCount> {
        self.sample?.counts.get(&(key as u32)).copied()
    }

    fn exact_chance(&self, key: usize) -> Option<f64> {
        self.exact.map(|chances| chances.get(key).copied().unwrap_or(0.0))
    }

    fn observed_share(&self, key: usize) -> Option<f64> {
        Some(f64::from(self.count(key).unwrap_or_default().times) / f64::from(self.sample?.games))
    }

    fn sample_caption(&self) -> Option<Message> {
        let games = self.sample?.games;
        let games = self
            .quantity
            .map_or_else(|| message!("lab-results-games", games), |quantity| (quantity.counted)(games));
        Some(message!("lab-sample", name = self.sample_name, games))
    }

    fn with_legend(&self, columns: Vec<ChartColumn>) -> ColumnChart {
        let series = |caption| ChartSeries { caption, mean: None };
        ColumnChart {
            columns,
            exact: self.exact.map(|_| series(message!("lab-exact"))),
            observed: self.sample_caption().map(series),
            ..ColumnChart::default()
        }
    }

    /// The axis has every value that can happen, so it stays put as results come in.
    fn of_values(&self, quantity: &Quantity) -> Option<ColumnChart> {
        let (lowest, highest) = (*quantity.possible.first()? as usize, *quantity.possible.last()? as usize);
        let width = (highest + 1 - lowest).div_ceil(MOST_COLUMNS);
        let column = |first: usize| ChartColumn {
            label: if width == 1 {
                Message::count(first)
            } else {
                message!("lab-range", first, last = first + width - 1)
            },
            exact: (first..first + width).map(|value| self.exact_chance(value)).sum(),
            observed: (first..first + width).map(|value| self.observed_share(value)).sum(),
            is_best: false,
        };
        let mut chart = self.with_legend((lowest..=highest).step_by(width).map(column).collect());
        let span = (chart.columns.len() * width) as f64;
        let place = |value: f64| (value + 0.5 - lowest as f64) / span;
        let mean = |share: &dyn Fn(usize) -> Option<f64>| {
            let mean: f64 =
                (lowest..=highest).map(|value| Some(value as f64 * share(value)?)).sum::<Option<_>>()?;
            (mean > 0.0).then(|| (mean, place(mean)))
        };
        chart.exact.iter_mut().for_each(|series| series.mean = mean(&|value| self.exact_chance(value)));
        chart.observed.iter_mut().for_each(|series| series.mean = mean(&|value| self.observed_share(value)));
        chart.guesses =
            self.guesses.iter().map(|&guess| place(guess)).filter(|at| (0.0..=1.0).contains(at)).collect();
        Some(ColumnChart { axis: message!("lab-axis", quantity = quantity.name), ..chart })
    }

    fn of_outcomes(&self, labels: &[Message]) -> ColumnChart {
        let column = |(key, label): (usize, &Message)| ChartColumn {
            label: label.clone(),
            exact: self.exact_chance(key),
            observed: self.observed_share(key),
            is_best: false,
        };
        self.with_legend(labels.iter().enumerate().map(column).collect())
    }

    fn of_cards(&self, cards: &[u8], axis: &Message) -> ColumnChart {
        let extremes = self.exact.and_then(|scores| scores.iter().copied().minmax().into_option());
        let best =
            extremes.filter(|(lowest, highest)| highest - lowest > TOLERANCE).map(|(_, highest)| highest);
        let column = |(key, card): (usize, &u8)| ChartColumn {
            label: Message::count(card),
            exact: self.exact_chance(key),
            observed: self.count(key).map(|count| count.total_score / f64::from(count.times)),
            is_best: best.is_some_and(|best| self.exact_chance(key) > Some(best - TOLERANCE)),
        };
        let chart = self.with_legend(cards.iter().enumerate().map(column).collect());
        ColumnChart { axis: axis.clone(), has_scores: true, ..chart }
    }

    /// Until the answer is on show, only the hands that the sample has met.
    fn of_hands(&self, hands: &[Vec<u8>], link: Option<&str>) -> LabChart {
        let hand = |(key, cards): (usize, &Vec<u8>)| GalleryHand {
            cards: cards.clone(),
            score: self.exact.and_then(|scores| scores.get(key).copied()),
            link: link.map(|link| format!("{link}{}", join(cards, ","))),
            observed: self.count(key),
        };
        let shown =
            hands.iter().enumerate().filter(|&(key, _)| self.exact.is_some() || self.count(key).is_some());
        let met = self.sample.map(|sample| &sample.counts).map_or(0, BTreeMap::len) as u32;
        let legend = |sample| match link {
            Some(_) => message!("lab-hands-scored", sample),
            None => message!("lab-hands-met", sample, met),
        };
        LabChart::Gallery(shown.map(hand).collect(), self.sample_caption().map(legend))
    }
}
