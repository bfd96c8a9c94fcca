//! A learner's weights: as columns beside a board, and as a list with their names.

use web_sys::Element;
use yew::prelude::*;

use crate::opponents::{FeatureWeight, WeightBar, WeightChart};
use crate::util::fixed;
use crate::web::widgets::{rich, use_redraw_on_language};
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct WeightColumnsProps {
    pub chart: WeightChart,
    pub shown: Option<usize>,
    pub on_show: Callback<Option<usize>>,
}

/// Columns are too narrow to press one by one, so the chart is a slider: a finger or the arrows move along it.
#[component]
pub fn WeightColumns(WeightColumnsProps { chart, shown, on_show }: &WeightColumnsProps) -> Html {
    use_redraw_on_language();
    let (bars, element, index) = (chart.bars(), use_node_ref(), *shown);
    let last = bars.len() - 1;
    let show =
        on_show.filter_reform(move |next: usize| Some(Some(next.min(last))).filter(|&next| next != index));
    let point = Callback::from({
        let (element, show) = (element.clone(), show.clone());
        move |event: PointerEvent| {
            let Some(area) = element.cast::<Element>().map(|chart| chart.get_bounding_client_rect()) else {
                return;
            };
            show.emit(
                ((f64::from(event.client_x()) - area.left()) / area.width() * (last + 1) as f64) as usize,
            );
        }
    });
    let onkeydown = move |event: KeyboardEvent| {
        let next = match event.key().as_str() {
            "ArrowLeft" | "ArrowDown" => index.map_or(0, |index| index.saturating_sub(1)),
            "ArrowRight" | "ArrowUp" => index.map_or(0, |index| index + 1),
            "Home" => 0,
            "End" => last,
            _ => return,
        };
        event.prevent_default();
        show.emit(next);
    };
    let current = &bars[index.unwrap_or(0)];
    html! {
        <div class="weight-columns">
            <div
                ref={element}
                role="slider"
                tabindex="0"
                aria-label={message!("panel-weights")}
                aria-valuemin="0"
                aria-valuemax={last.to_string()}
                aria-valuenow={index.unwrap_or(0).to_string()}
                aria-valuetext={current.describe()}
                onpointerdown={&point}
                onpointermove={&point}
                onmouseleave={on_show.reform(|_| None)}
                onblur={on_show.reform(|_| None)}
                {onkeydown}
            >
                for (place, bar) in bars.iter().enumerate() { {track(bar, Some(place) == index)} }
            </div>
            <p aria-hidden="true">
                if index.is_some() {
                    <b>{&current.feature.title}</b><span>{&current.weight}</span>{change(current)}
                } else {
                    <span>{message!("panel-weights")}</span>
                }
            </p>
        </div>
    }
}

/// A row for each feature, and what each counts for whoever asks.
pub fn weight_rows(chart: &WeightChart) -> Html {
    let bars = chart.bars();
    let has_changed = bars.iter().any(|bar| bar.change.is_some());
    html! {
        <div>
            <ul class={classes!("weight-rows", has_changed.then_some("changed"))} aria-label={message!("panel-weights")}>
                for bar in &bars {
                    <li title={bar.feature.meaning.clone()}><span>{&bar.feature.title}</span>{track(bar, false)}<span>{&bar.weight}</span>{change(bar)}</li>
                }
            </ul>
            <details>
                <summary>{message!("panel-weights-explained")}</summary>
                for bar in &bars { <p class="note">{explained(bar.feature)}</p> }
            </details>
        </div>
    }
}

fn explained(FeatureWeight { title, meaning, .. }: &FeatureWeight) -> Html {
    rich(&message!("panel-weight-meaning", title, meaning), |_, words| html! { <b>{words}</b> })
}

/// A bar around zero, and a tick where it stood before the lesson.
fn track(bar: &WeightBar, is_shown: bool) -> Html {
    html! {
        <span
            class={classes!("weight", (bar.height < 0.0).then_some("negative"), (bar.change.is_some() && bar.before != 0.0).then_some("changed"), is_shown.then_some("shown"))}
            style={format!("--now:{};--before:{}", fixed(bar.height, 3), fixed(bar.before, 3))}
        />
    }
}

fn change(bar: &WeightBar) -> Html {
    html! { <span class={classes!("weight-change", (bar.height < bar.before).then_some("negative"))}>if let Some(change) = &bar.change { {change} }</span> }
}
