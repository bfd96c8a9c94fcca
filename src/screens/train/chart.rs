//! What the chart shows: every score of one run, or one score of several runs.

use itertools::Itertools;

use super::comparison::run_labels;
use super::run_client::RunPhase;
use super::screen::{TrainLayout, TrainScreen};
use crate::analysis::mean;
use crate::opponents::training::{Curve, CurvePoint, Measure, RunStart};
use crate::words::Message;

/// Each is a number of games, and a score.
type Points = Vec<(u32, f64)>;

pub(crate) struct ChartLine {
    pub label: Message,
    /// Picks its colour and its dashes.
    pub style: usize,
    /// The mean, where there are several seeds.
    pub points: Points,
    /// Each seed's own line, where there are several.
    pub seeds: Vec<Points>,
    /// For each seed, whether it ended unbeatable. Empty where no seed of any run did.
    pub unbeatable: Vec<bool>,
    /// Whether it is a finished run, which can be taken off the chart.
    pub is_removable: bool,
}

impl ChartLine {
    /// The lowest and the highest of its seeds' last scores.
    pub fn spread(&self) -> Option<(f64, f64)> {
        self.seeds.iter().filter_map(|points| Some(points.last()?.1)).minmax().into_option()
    }
}

#[derive(Default)]
pub(crate) struct CurveChart {
    pub lines: Vec<ChartLine>,
    /// How many games its axis has.
    pub span: u32,
    /// Where the lines are runs: the score that they show, and all that could be chosen.
    pub measures: Option<(Measure, Vec<Measure>)>,
    /// How many games each score was sampled from, unless they are exact.
    pub sample_size: Option<u32>,
}

fn points_of(curve: &Curve, measure: Measure) -> Points {
    curve.iter().filter_map(|point| Some((point.done, point.score(measure)?))).collect()
}

fn measures_of(point: &CurvePoint) -> Vec<Measure> {
    point.scores.iter().map(|&(measure, _)| measure).collect()
}

/// A seed has an extra point where it became unbeatable, so the mean keeps to those that all have.
fn mean_points(seeds: &[Points]) -> Points {
    let mean_at = |done: u32| {
        let score = |points: &Points| points.iter().find(|point| point.0 == done).map(|point| point.1);
        Some((done, mean(seeds.iter().map(score).collect::<Option<Vec<_>>>()?.into_iter())))
    };
    seeds.first().into_iter().flatten().filter_map(|&(done, _)| mean_at(done)).collect()
}

struct DrawnRun<'a> {
    style: usize,
    start: &'a RunStart,
    curves: &'a [Curve],
    is_finished: bool,
}

impl TrainScreen {
    pub fn chart(&self) -> CurveChart {
        let is_alone = match &self.comparison.runs[..] {
            [] => true,
            [only] => self.charted_as == Some(only.style) && !self.comparison.is_repeated,
            _ => false,
        };
        let mut chart = if is_alone { self.chart_of_one_run() } else { self.chart_of_runs() };
        chart.sample_size = self.run.curve.first().and_then(|point| point.sample_size);
        chart
    }

    fn chart_of_one_run(&self) -> CurveChart {
        let curve = &self.run.curve;
        let measures = curve.first().map(measures_of).unwrap_or_default();
        let line = |(style, &measure): (usize, &Measure)| ChartLine {
            label: measure.title(),
            style,
            points: points_of(curve, measure),
            seeds: Vec::new(),
            unbeatable: Vec::new(),
            is_removable: false,
        };
        let lines = measures.iter().enumerate().map(line).collect_vec();
        // A quick lesson may need only the start of its length.
        let span = match (self.layout, self.run.phase) {
            (TrainLayout::Table, RunPhase::Ended(outcome)) => outcome.done.max(1),
            _ => self.run.plan().length,
        };
        CurveChart { lines, span, ..CurveChart::default() }
    }

    fn drawn_runs(&self) -> Vec<DrawnRun<'_>> {
        let seeds = self.comparison.seeds();
        let finished = self.comparison.runs.iter().map(|run| DrawnRun {
            style: run.style,
            start: &run.start,
            curves: &run.curves[..run.curves.len().min(seeds)],
            is_finished: true,
        });
        let mut drawn = finished.collect_vec();
        if self.run.is_live() || self.run.was_cut_short() {
            let (style, curves) = (self.comparison.next_style(), std::slice::from_ref(&self.run.curve));
            drawn.retain(|run| run.style != style);
            drawn.push(DrawnRun { style, start: &self.run.start, curves, is_finished: false });
        }
        drawn
    }

    fn chart_of_runs(&self) -> CurveChart {
        let runs = self.drawn_runs();
        let firsts = runs
            .iter()
            .filter_map(|run| run.curves.first()?.first())
            .chain(self.run.curve.first())
            .collect_vec();
        let mut shared = firsts.first().map_or_else(|| vec![Measure::Random], |first| measures_of(first));
        shared.retain(|&measure| firsts.iter().all(|first| first.score(measure).is_some()));
        // The sternest test tells runs apart best, unless it is so stern that nothing passes it.
        let is_telling = |measure: &Measure| {
            *measure == Measure::PieceCounter || *measure == Measure::WorstCase && self.run.plan().has_seats()
        };
        let chosen = self.measure.filter(|measure| shared.contains(measure));
        let measure = chosen.or_else(|| shared.iter().copied().find(is_telling)).unwrap_or(Measure::Random);

        let ends_unbeatable = |curve: &Curve| curve.last().is_some_and(|point| point.unbeatable);
        let counts_unbeatable =
            self.comparison.is_repeated && runs.iter().flat_map(|run| run.curves).any(ends_unbeatable);
        let labels = run_labels(&runs.iter().map(|run| run.start).collect_vec());
        let line = |(run, label): (&DrawnRun, Message)| {
            let seeds = run.curves.iter().map(|curve| points_of(curve, measure)).collect_vec();
            ChartLine {
                label,
                style: run.style,
                points: mean_points(&seeds),
                seeds: if seeds.len() > 1 { seeds } else { Vec::new() },
                unbeatable: run
                    .curves
                    .iter()
                    .filter(|_| counts_unbeatable && run.is_finished)
                    .map(ends_unbeatable)
                    .collect(),
                is_removable: run.is_finished,
            }
        };
        CurveChart {
            lines: runs.iter().zip(labels).map(line).collect(),
            span: runs.iter().map(|run| run.start.plan.length).max().unwrap_or(1),
            measures: Some((measure, shared)),
            ..CurveChart::default()
        }
    }
}
