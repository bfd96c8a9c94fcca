//! Charts. Each either shows its numbers as text or has a text equivalent.

use yew::prelude::*;

use super::{block, span};
use crate::game::joined;
use crate::numbers::{fixed, percent};

pub struct Bar {
    pub label: String,
    pub value: f64,
    pub text: String,
    /// A word that picks this bar out, such as “chosen”.
    pub mark: Option<&'static str>,
}

fn share(value: f64, whole: f64) -> String {
    fixed(if whole > 0.0 { 100.0 * value / whole } else { 0.0 }, 1)
}

/// Horizontal bars that fill their track at `full`, or at the largest value if that is more.
/// With any negative value they stand around a zero line.
pub fn bars(bars: Vec<Bar>, full: f64) -> Html {
    let reach = bars.iter().map(|bar| bar.value.abs()).fold(full, f64::max);
    let signed = bars.iter().any(|bar| bar.value < 0.0);
    let row = |bar: Bar| {
        html! {
            <li class={classes!(bar.mark.map(|_| "marked"), (bar.value < 0.0).then_some("negative"))}>
                {span("label", bar.label)}
                <span class="track"><i style={format!("--size:{}%", share(bar.value.abs(), reach))} /></span>
                {span("value", bar.text)}
                {span("mark", bar.mark.unwrap_or_default())}
            </li>
        }
    };
    html! { <ul class={classes!("bars", signed.then_some("signed"))}>{for bars.into_iter().map(row)}</ul> }
}

/// A distribution over whole numbers, given the chance of each by index.
pub fn columns(subject: &str, chances: &[f64]) -> Html {
    let first = chances.iter().position(|&chance| chance > 0.0).unwrap_or(0);
    // Packs of big cards have hundreds of totals, so neighbours share a column.
    let group = (chances.len() - first).div_ceil(40).max(1);
    let groups: Vec<(usize, f64)> = (first..)
        .step_by(group)
        .zip(chances[first..].chunks(group).map(|chunk| chunk.iter().sum()))
        .collect();
    let name = |start: usize| {
        if group == 1 { start.to_string() } else { format!("{start} to {}", start + group - 1) }
    };
    let in_words = |&(start, chance): &(usize, f64)| format!("{}: {}", name(start), percent(chance));
    let tallest = groups.iter().map(|(_, chance)| *chance).fold(0.0, f64::max);
    let label_every = groups.len().div_ceil(9);
    let column = |(index, entry @ &(start, chance)): (usize, &(usize, f64))| {
        html! {
            <div style={format!("--size:{}%", share(chance, tallest))} title={in_words(entry)}>
                {span("value", if label_every == 1 || chance == tallest { percent(chance) } else { String::new() })}
                {span("label", if index % label_every == 0 { start.to_string() } else { String::new() })}
            </div>
        }
    };
    let description = format!("{subject}. {}", joined(groups.iter().map(in_words), ", "));
    html! {
        <figure role="img" aria-label={description}>
            {block("columns", groups.iter().enumerate().map(column).collect())}
            {span("axis", subject.to_owned())}
        </figure>
    }
}

/// A dot for each hidden neuron, as large as its firing is strong.
pub fn neurons(layers: &[Vec<f32>]) -> Html {
    let layer = |(number, values): (u32, &Vec<f32>)| {
        let strongest = values.iter().copied().fold(0.0, f32::max);
        let dot = |&value: &f32| html! { <i style={format!("--size:{}%", share(value.sqrt().into(), strongest.sqrt().into()))} /> };
        let fired = values.iter().filter(|&&value| value > 0.0).count();
        let caption = span("axis", format!("Layer {number}: {fired} of {} neurons fired", values.len()));
        block("", vec![block("layer", values.iter().map(dot).collect()), caption])
    };
    block("neurons", (1..).zip(layers).map(layer).collect())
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
        html! { <polyline points={joined(points, " ")} /> }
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
            joined(told.map(|(_, (step, score))| format!("{} at {step}", percent(*score))), ", ")
        )
    };
    let key = |series: &Series| {
        let latest = series.points.last().map_or_else(|| "…".to_owned(), |(_, score)| percent(*score));
        block("key", vec![span("", format!("{} ", series.name)), span("value", latest)])
    };
    let [start, end] = axis;
    html! {
        <figure class="lines">
            if series.len() > 1 { {block("legend", series.iter().map(key).collect())} }
            <div class="plot" role="img" aria-label={joined(series.iter().map(in_words), " ")}>
                {block("scale", ["100%", "50%", "0%"].map(|mark| span("", mark)).into())}
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">{for series.iter().map(line)}</svg>
                {block("axis", vec![span("", start), span("", end)])}
            </div>
        </figure>
    }
}
