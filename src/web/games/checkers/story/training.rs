//! Zero's scores through its training, drawn as far as a slider has come.

use itertools::Itertools;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::games::checkers::story::TrainingPoint;
use crate::screens::story::SceneAct;
use crate::words::{Message, message};

pub fn training(log: &[TrainingPoint], round: usize, on_act: &Callback<SceneAct>) -> Html {
    let (last, TrainingPoint { games, scores }) = (log.len() - 1, log[round]);
    let curves =
        [("weak", message!("story-checkers-weak-bot")), ("good", message!("story-checkers-good-bot"))];
    let points = |curve: usize, rounds: &[TrainingPoint]| {
        let point = |(round, point): (usize, &TrainingPoint)| {
            format!("{round},{}", (1000.0 * (1.0 - point.scores[curve])) as i32)
        };
        rounds.iter().enumerate().map(point).join(" ")
    };
    let games = message!("story-checkers-own-games", games);
    let readings =
        curves.iter().zip(scores).flat_map(|((_, name), score)| [name.clone(), Message::percent(score)]);
    let spoken = Message::commas([games.clone()].into_iter().chain(readings));
    let oninput = on_act.reform(|event: InputEvent| {
        SceneAct::Touch(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    html! {
        <figure class="zero-training">
            <div class="readings" aria-hidden="true">
                for ((class, name), score) in curves.iter().zip(scores) { <p class={*class}>{name}{" "}<b>{Message::percent(score)}</b></p> }
            </div>
            <div class="plot" style={format!("--round:{round};--rounds:{last}")} aria-hidden="true">
                <svg viewBox={format!("0 0 {last} 1000")} preserveAspectRatio="none">
                    for (curve, (class, _)) in curves.iter().enumerate() { <polyline class={*class} points={points(curve, &log[..=round])} /> }
                </svg>
                for ((class, _), score) in curves.iter().zip(scores) { <i class={*class} style={format!("--score:{}%", (100.0 * score).round() as i32)} /> }
            </div>
            <input
                type="range"
                class="next"
                min="0"
                max={last.to_string()}
                value={round.to_string()}
                aria-label={message!("story-checkers-slider")}
                aria-valuetext={spoken}
                {oninput}
            />
            <figcaption aria-hidden="true">{games}</figcaption>
        </figure>
    }
}
