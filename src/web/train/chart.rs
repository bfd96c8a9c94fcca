//! The chart of scores over a run. Lines are told apart by dashes as well as by colour.

use itertools::join;
use yew::prelude::*;

use super::view::TrainView;
use crate::screens::train::{ChartLine, CurveChart, RunPhase, TrainAction};
use crate::util::fixed;
use crate::web::widgets::{Button, Icon};
use crate::words::{Message, message};

/// A screen reader is told about this many of a line's points.
const POINTS_TOLD: usize = 12;

const CROSS: Icon = Icon("m7 7 10 10M17 7 7 17");

impl TrainView<'_> {
    pub fn chart(&self) -> Html {
        let chart = self.model.chart();
        let is_empty = self.model.run().phase == RunPhase::Ready && !self.model.has_results();
        let certainty = match chart.sample_size {
            Some(games) => message!("train-chart-sampled", games),
            None if self.model.run().curve.is_empty() => Message::EMPTY,
            None => message!("train-chart-exact"),
        };
        html! {
            <figure class={classes!("curve-chart", chart.measures.is_some().then_some("of-runs"))}>
                {self.measure_tabs(&chart)}
                <div class="legend">
                    for line in &chart.lines { {self.key(line)} }
                </div>
                <div class="plot">
                    <div class="scale" aria-hidden="true">for mark in [1.0, 0.5, 0.0] { <span>{Message::percent(mark)}</span> }</div>
                    <div class="canvas" role="img" aria-label={message!("train-chart-told", lines = Message::sentences(chart.lines.iter().map(in_words)))}>
                        {drawing(&chart)}
                        if is_empty { <span class="invitation">{message!("train-chart-invitation")}</span> }
                    </div>
                    <div class="axis">
                        <span>{Message::count(0)}</span><span>{certainty}</span><span>{self.model.plan().counted(chart.span)}</span>
                    </div>
                </div>
            </figure>
        }
    }

    fn measure_tabs(&self, chart: &CurveChart) -> Html {
        html! {
            if let Some((chosen, measures)) = &chart.measures {
                <div class="segmented" role="radiogroup" aria-label={message!("train-chart-score")}>
                    for &measure in measures {
                        <label>
                            <input type="radio" name="measure" checked={measure == *chosen} onchange={self.send.reform(move |_| TrainAction::CompareBy(measure))} />
                            {measure.title()}
                        </label>
                    }
                </div>
            }
        }
    }

    fn key(&self, line: &ChartLine) -> Html {
        let latest =
            line.points.last().map_or_else(|| Message::text("…"), |&(_, score)| Message::percent(score));
        let unbeatable = line.unbeatable.iter().filter(|&&is_unbeatable| is_unbeatable).count();
        html! {
            <div class={classes!("key", style_class(line.style))}>
                {swatch()}
                <span class="label">{&line.label}{" "}</span>
                <span class="value">{latest}</span>
                if let Some((lowest, highest)) = line.spread() {
                    <span class="spread">
                        if line.unbeatable.is_empty() {
                            {message!("train-chart-spread", seeds = line.seeds.len(), lowest = Message::percent(lowest), highest = Message::percent(highest))}
                        } else {
                            <span class="pips" aria-hidden="true">
                                for pip in 0..line.unbeatable.len() { <i class={classes!((pip < unbeatable).then_some("filled"))} /> }
                            </span>
                            {message!("train-chart-unbeatable", unbeatable, seeds = line.unbeatable.len())}
                        }
                    </span>
                }
                if line.is_removable {
                    <Button class="quiet" icon={CROSS} name={message!("train-chart-remove", run = line.label)} on_press={self.press(TrainAction::Remove(line.style))} />
                }
            </div>
        }
    }
}

fn style_class(style: usize) -> String {
    format!("style-{style}")
}

fn swatch() -> Html {
    html! { <svg class="swatch" viewBox="0 0 28 8" aria-hidden="true"><polyline points="2,4 26,4" /></svg> }
}

fn coordinates(points: impl Iterator<Item = (f64, f64)>) -> String {
    join(
        points.map(|(across, score)| {
            format!("{},{}", fixed(100.0 * across, 1), fixed(100.0 - 100.0 * score, 1))
        }),
        " ",
    )
}

fn drawing(chart: &CurveChart) -> Html {
    let across = |&(done, score): &(u32, f64)| (f64::from(done) / f64::from(chart.span), score);
    html! {
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            for line in &chart.lines {
                for seed in &line.seeds {
                    <polyline class={classes!("seed", style_class(line.style))} points={coordinates(seed.iter().map(across))} />
                }
            }
            for line in &chart.lines {
                <g class={style_class(line.style)}>
                    <polyline class="score" points={coordinates(line.points.iter().map(across))} />
                    // A line of no length is a dot that stays round however the chart is stretched.
                    <polyline class="latest" points={coordinates(line.points.last().map(across).into_iter().flat_map(|end| [end, end]))} />
                </g>
            }
        </svg>
    }
}

fn in_words(line: &ChartLine) -> Message {
    let every = line.points.len().div_ceil(POINTS_TOLD).max(1);
    let told = line
        .points
        .iter()
        .enumerate()
        .filter(|(index, _)| index % every == 0 || index + 1 == line.points.len());
    let points =
        told.map(|(_, &(done, score))| message!("train-chart-point", score = Message::percent(score), done));
    message!("train-chart-line", line = line.label, points = Message::commas(points))
}
