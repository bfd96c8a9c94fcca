//! Results from real games, drawn over the exact chances.

use itertools::join;
use yew::prelude::*;

use crate::screens::lab::{Bin, Experiment, Histogram, LabAction};
use crate::util::{fixed, grouped, percent};
use crate::web::browser;
use crate::web::widgets::{Button, TextField, sending};

const BATCHES: [u32; 3] = [10, 100, 1000];

/// As many as fit under a chart on a phone.
const MOST_LABELS: usize = 9;

pub fn controls(question: &'static str, experiment: &Experiment, press: &Callback<LabAction>) -> Html {
    let Experiment { typed, error, others, can_clear, is_simulating, .. } = experiment;
    let simulate =
        |games| press.reform(move |()| LabAction::Simulate { question, games, seed: browser::random_id() });
    html! {
        <div class="experiment" role="group" aria-label="Experiment">
            <div class="fields">
                <TextField
                    label="Your results, with spaces between"
                    value={typed.clone()}
                    on_edit={press.reform(move |typed| LabAction::TypeResults(question, typed))}
                    on_enter={sending(press, LabAction::Reveal(question))}
                />
                <div class="batches">
                    <span aria-hidden="true">{if *is_simulating { "Playing…" } else { "Or simulate more games" }}</span>
                    for games in BATCHES {
                        <Button repeats=true name={format!("Simulate {} games", grouped(games))} on_press={simulate(games)}>
                            {grouped(games)}
                        </Button>
                    }
                </div>
                for (origin, label) in others {
                    <Button class="quiet" on_press={sending(press, LabAction::UseResults(question, *origin))}>{label.clone()}</Button>
                }
                <Button
                    class="quiet"
                    name="Clear these results"
                    enabled={*can_clear}
                    on_press={sending(press, LabAction::ClearResults(question))}
                >{"Clear"}</Button>
            </div>
            if let Some(error) = error { <p class="error" role="alert">{error}</p> }
            if !typed.is_empty() { <p class="footnote">{"Your results are kept until you close this tab."}</p> }
        </div>
    }
}

/// The exact chances are wide, pale columns, and the sample narrow, solid ones in front of them.
pub fn histogram(Histogram { quantity, bins, exact_mean, sample }: &Histogram) -> Html {
    let tallest = bins.iter().map(|bin| bin.exact.max(bin.observed)).fold(0.0, f64::max);
    let size = |share: f64| format!("--size:{}%", fixed(100.0 * share / tallest, 1));
    let in_words = |bin: &Bin| {
        let values = if bin.first == bin.last {
            bin.first.to_string()
        } else {
            format!("{} to {}", bin.first, bin.last)
        };
        let exact = exact_mean.map(|_| format!("exact {}", percent(bin.exact)));
        let observed = sample.as_ref().map(|_| format!("sample {}", percent(bin.observed)));
        format!("{values}: {}", join(exact.into_iter().chain(observed), ", "))
    };
    let label_every = bins.len().div_ceil(MOST_LABELS);
    let has_figures = label_every == 1;
    let figures = |bin: &Bin| {
        html! {
            if has_figures {
                if exact_mean.is_some() { <span class="share exact">{percent(bin.exact)}</span> }
                if sample.is_some() { <span class="share observed">{percent(bin.observed)}</span> }
            }
        }
    };
    let span = (bins[bins.len() - 1].last + 1 - bins[0].first) as f64;
    let at = |mean: f64| format!("left:{}%", fixed(100.0 * (mean + 0.5 - bins[0].first as f64) / span, 2));
    html! {
        <figure class="histogram">
            <figcaption aria-live="polite">
                if let Some(mean) = exact_mean { <p class="exact">{"Exact: mean "}<b>{fixed(*mean, 2)}</b></p> }
                if let Some((caption, mean)) = sample { <p class="observed">{format!("{caption}: mean ")}<b>{fixed(*mean, 2)}</b></p> }
            </figcaption>
            <div class={classes!("bins", has_figures.then_some("figured"))} role="img" aria-label={format!("{quantity}. {}", join(bins.iter().map(in_words), "; "))} translate="no">
                <span class="top">{percent(tallest)}</span>
                for (index, bin) in bins.iter().enumerate() {
                    <div title={in_words(bin)}>
                        <i class="exact" style={size(bin.exact)} />
                        <i class="observed" style={size(bin.observed)} />
                        if index % label_every == 0 { <span class="value">{bin.first}{figures(bin)}</span> }
                    </div>
                }
                if let Some(mean) = exact_mean { <b class="exact" style={at(*mean)} /> }
                if let Some((_, mean)) = sample { <b class="observed" style={at(*mean)} /> }
            </div>
            <p class="axis">{*quantity}</p>
        </figure>
    }
}
