//! Charts. Each either shows its numbers as text or has a text equivalent.

use yew::prelude::*;

use crate::opponents::Bar;
use crate::util::fixed;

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
