//! The graph of the chances. It is also the slider that steps through the game.

use itertools::Itertools;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::screens::review::{GraphCursor, ReviewScreen};
use crate::teaching::coach::Mistake;
use crate::util::{Keyword, fixed};
use crate::words::{Message, message};

#[derive(Clone, Copy)]
struct GraphScale {
    stretches: f64,
}

impl GraphScale {
    fn x(self, stretch: f64) -> String {
        fixed(100.0 * stretch / self.stretches, 2)
    }

    fn point(self, stretch: usize, chances: f64) -> String {
        format!("{},{}", self.x(stretch as f64), y(chances))
    }
}

fn y(chances: f64) -> String {
    fixed(100.0 * (1.0 - chances), 2)
}

/// `on_pick` gets a stretch.
pub fn graph(model: &ReviewScreen, cursor: GraphCursor, on_pick: Callback<usize>) -> Html {
    let (length, GraphCursor { stretch, first_turn, place, chances }) = (model.length(), cursor);
    let scale = GraphScale { stretches: length as f64 + 1.0 };
    let mut points = model
        .reviewed()
        .flat_map(|(turn, review)| {
            [(first_turn + turn, review.before), (first_turn + turn + 1, review.after)]
        })
        .collect_vec();
    if let Some(first) = model.at(0) {
        points.insert(0, (0, first.before));
    }
    if let Some(&(_, reached)) = points.last().filter(|(end, _)| *end == first_turn + length) {
        points.push((length + 1, model.result().unwrap_or(reached)));
    }
    let line = points.iter().map(|&(stretch, chances)| scale.point(stretch, chances)).dedup().join(" ");
    let area = points
        .first()
        .zip(points.last())
        .map(|(first, last)| format!("{} {line} {}", scale.point(first.0, 0.0), scale.point(last.0, 0.0)));
    let oninput = on_pick.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    let mistakes = || model.mistakes().map(|(turn, review, mistake)| (first_turn + turn, review, mistake));
    let title = model.graph_title();
    html! {
        <figure class="chances-graph">
            <figcaption>
                <span>{title.clone()}</span>
                if model.summary().is_none() {
                    <progress aria-label={message!("review-progress")} max={length.to_string()} value={model.reviewed().count().to_string()} />
                }
                <span class="reading">{&place}{" "}<b>{chances.clone()}</b></span>
            </figcaption>
            <div class="track" style={format!("--stretches:{}", length + 1)}>
                <i class="cursor" style={format!("left:{}%", scale.x(stretch as f64))} />
                <div class="plot" aria-hidden="true">
                    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                        <polygon points={area} />
                        <path class="even" d="M0 50h100" />
                        <polyline points={line} />
                        for (at, review, mistake) in mistakes() {
                            <path class={side_class(model, mistake)} d={format!("M{} {}", scale.point(at, review.before), scale.point(at + 1, review.after))} />
                        }
                    </svg>
                    for (at, review, mistake) in mistakes() {
                        <i
                            class={classes!("drop", side_class(model, mistake), mistake.size.word())}
                            style={format!("left:{}%;top:{}%", scale.x(at as f64 + 0.5), y(review.before.midpoint(review.after)))}
                        />
                    }
                </div>
                <input type="range" min="0" max={length.to_string()} value={stretch.to_string()} aria-label={title} aria-valuetext={Message::sentences([place.clone(), chances.clone()])} {oninput} />
            </div>
        </figure>
    }
}

/// A bot's mistakes are drawn more quietly than a person's.
pub fn side_class(model: &ReviewScreen, mistake: Mistake) -> &'static str {
    if model.is_bots(mistake) { "by-bot" } else { "by-person" }
}
