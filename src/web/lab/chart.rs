//! A sample, drawn over the exact answer. The exact columns are wide and hollow, and the sample's narrow and solid.

use yew::prelude::*;

use super::figures::card_row;
use crate::screens::lab::{ChartColumn, ChartSeries, ColumnChart};
use crate::util::fixed;
use crate::web::widgets::rich;
use crate::words::{Message, message};

/// As many as fit under a chart on a phone.
const MOST_LABELS: usize = 9;

const EVEN: f64 = 0.5;

fn left(place: f64) -> String {
    format!("left:{}%", fixed(100.0 * place, 2))
}

fn in_words(ChartColumn { label, exact, observed, .. }: &ChartColumn) -> Message {
    let exact = exact.map(|value| message!("lab-column-exact", value = Message::percent(value)));
    let observed = observed.map(|value| message!("lab-column-sample", value = Message::percent(value)));
    message!("lab-column", label, values = Message::commas(exact.into_iter().chain(observed)))
}

fn legend(class: &'static str, series: &Option<ChartSeries>) -> Html {
    html! {
        if let Some(ChartSeries { caption, mean }) = series {
            <p {class}>
                if let Some((mean, _)) = mean {
                    {rich(&message!("lab-legend", series = caption, mean = Message::decimal(*mean, 2)), |tag, words| html! { <@{tag.to_owned()}>{words}</@> })}
                } else {
                    <bdi>{caption}</bdi>
                }
            </p>
        }
    }
}

pub fn column_chart(chart: &ColumnChart) -> Html {
    let ColumnChart { axis, has_scores, columns, exact, observed, guesses } = chart;
    let base = if *has_scores { EVEN } else { 0.0 };
    let values = columns.iter().flat_map(|column| [column.exact, column.observed]).flatten();
    let reach = values.map(|value| (value - base).abs()).fold(0.01, f64::max);
    let bar = |class: &'static str, value: Option<f64>| {
        let size = (value.unwrap_or(base) - base) / reach;
        html! { <i class={classes!(class, (size < 0.0).then_some("below"))} style={format!("--size:{}%", fixed(100.0 * size.abs(), 1))} /> }
    };
    let label_every = if *has_scores { 1 } else { columns.len().div_ceil(MOST_LABELS) };
    let label = |column: &ChartColumn| {
        html! {
            <span class="column-label">
                if *has_scores { {card_row(&[column.label.to_string()])} } else { <b>{&column.label}</b> }
                if label_every == 1 {
                    if let Some(value) = column.exact { <span class="exact">{Message::percent(value)}</span> }
                    if let Some(value) = column.observed { <span class="observed">{Message::percent(value)}</span> }
                }
            </span>
        }
    };
    let mean = |class: &'static str, series: &Option<ChartSeries>| {
        let place = series.as_ref().and_then(|series| series.mean).map(|(_, place)| place);
        html! { if let Some(place) = place { <span class={classes!("mean-line", class)} style={left(place)} /> } }
    };
    let has_legend = observed.is_some() || exact.as_ref().is_some_and(|series| series.mean.is_some());
    let lines = 1 + if label_every == 1 { exact.iter().chain(observed).count() } else { 0 };
    html! {
        <figure class={classes!("histogram", has_scores.then_some("of-scores"))} style={format!("--lines:{lines};--columns:{}", columns.len())}>
            <figcaption aria-live="polite">if has_legend { {legend("exact", exact)}{legend("observed", observed)} }</figcaption>
            <div class="columns" role="img" aria-label={Message::sentences([axis.clone(), Message::joined(columns.iter().map(in_words), message!("lab-between-columns"))])}>
                <span class="scale-mark">{Message::percent(if *has_scores { EVEN } else { reach })}</span>
                for (index, column) in columns.iter().enumerate() {
                    <div class={classes!(column.is_best.then_some("best"))} title={in_words(column)}>
                        {bar("exact", column.exact)}
                        {bar("observed", column.observed)}
                        if index % label_every == 0 { {label(column)} }
                    </div>
                }
                {mean("exact", exact)}
                {mean("observed", observed)}
                for &place in guesses { <span class="guess-mark" style={left(place)}>{"?"}</span> }
            </div>
            if !axis.is_empty() { <p class="axis">{axis}</p> }
        </figure>
    }
}
