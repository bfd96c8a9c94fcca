//! Charts. Each either shows its numbers as text or has a text equivalent.

use itertools::join;
use yew::prelude::*;

use crate::opponents::Bar;
use crate::util::{fixed, percent};

fn share(value: f64, whole: f64) -> String {
    fixed(if whole > 0.0 { 100.0 * value / whole } else { 0.0 }, 1)
}

/// Horizontal bars that fill their track at `full`, or at the largest value if that is more.
/// With any negative value they stand around a zero line.
pub fn bars(bars: Vec<Bar>, full: f64) -> Html {
    let reach = bars.iter().map(|bar| bar.value.abs()).fold(full, f64::max);
    let signed = bars.iter().any(|bar| bar.value < 0.0);
    let has_mark = bars.iter().any(|bar| bar.mark.is_some());
    let row = |bar: Bar| {
        html! {
            <li class={classes!(bar.mark.is_some().then_some("marked"), (bar.value < 0.0).then_some("negative"))}>
                <span class="label">{bar.label}</span>
                <span class="track"><i style={format!("--size:{}%", share(bar.value.abs(), reach))} /></span>
                <span class="value">{bar.text}</span>
                <span class="mark">{bar.mark.unwrap_or_default()}</span>
            </li>
        }
    };
    html! { <ul class={classes!("bars", signed.then_some("signed"), has_mark.then_some("has-mark"))}>{for bars.into_iter().map(row)}</ul> }
}

pub struct Series {
    pub name: String,
    /// Each is a step and a score from 0 to 1.
    pub points: Vec<(u32, f64)>,
}

/// Scores over time, told apart by dashes as well as by colour. The legend gives the latest of each.
pub fn lines(series: &[Series], steps: u32, axis: [String; 2]) -> Html {
    let line = |series: &Series| {
        let points = series.points.iter().map(|&(step, score)| {
            format!("{},{}", share(step.into(), steps.into()), share(1.0 - score, 1.0))
        });
        html! { <polyline points={join(points, " ")} /> }
    };
    let in_words = |series: &Series| {
        let every = series.points.len().div_ceil(12).max(1);
        let told = series
            .points
            .iter()
            .enumerate()
            .filter(|(index, _)| index % every == 0 || index + 1 == series.points.len());
        format!(
            "{}: {}.",
            series.name,
            join(told.map(|(_, (step, score))| format!("{} at {step}", percent(*score))), ", ")
        )
    };
    let key = |series: &Series| {
        let latest = series.points.last().map_or_else(|| "…".to_owned(), |(_, score)| percent(*score));
        html! { <div class="key"><span>{format!("{} ", series.name)}</span><span class="value">{latest}</span></div> }
    };
    let [start, end] = axis;
    html! {
        <figure class="lines">
            if series.len() > 1 { <div class="legend">{for series.iter().map(key)}</div> }
            <div class="plot" role="img" aria-label={join(series.iter().map(in_words), " ")}>
                <div class="scale">for mark in ["100%", "50%", "0%"] { <span>{mark}</span> }</div>
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">{for series.iter().map(line)}</svg>
                <div class="axis"><span>{start}</span><span>{end}</span></div>
            </div>
        </figure>
    }
}
