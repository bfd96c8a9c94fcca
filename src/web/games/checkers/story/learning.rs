//! What learns from looking ahead: the Learner's weights, and the loop.

use yew::prelude::*;

use crate::bot::checkers::{CheckersFeature, CheckersLearner};
use crate::games::checkers::story::{LoopPicture, LoopStation};
use crate::util::fixed;
use crate::words::{Message, message};

/// The weight that fills a bar's track, unless one has grown larger.
const USUAL_REACH: f64 = 1.8;

/// A third of the ring and its arrowhead, from the top station to the next.
const ARC: &str = "M25-28A38 38 0 0 1 38 0m-6-6 6 7 5-8";

pub fn weights(learner: &CheckersLearner) -> Html {
    let weight = |feature| learner.weights.get(feature);
    let reach = CheckersFeature::ALL.iter().map(|&feature| weight(feature).abs()).fold(USUAL_REACH, f64::max);
    let bar = |feature| {
        let style = format!("--size:{}", fixed(weight(feature).abs() / reach, 3));
        html! { <i class={classes!((weight(feature) < 0.0).then_some("down"))} {style} /> }
    };
    let named = [CheckersFeature::Men, CheckersFeature::Kings];
    // Only the ratio decides a move, so the numbers are in pieces.
    let [piece, king] = match learner.king_worth() {
        Some(worth) => [Message::count(1), Message::decimal(worth, 1)],
        None => [Message::text('?'), Message::text('?')],
    };
    html! {
        <figure class="king-weights">
            <figcaption>{message!("story-checkers-games", games = learner.games)}</figcaption>
            <div class="named">{bar(named[0])}<span class="disc">{piece}</span>{message!("story-checkers-piece")}</div>
            <div class="named">{bar(named[1])}<span class="disc crowned">{king}</span>{message!("story-checkers-king-label")}</div>
            <div class="others" aria-hidden="true">
                <div>{for CheckersFeature::ALL.iter().filter(|feature| !named.contains(feature)).copied().map(bar)}</div>
                {message!("story-checkers-others")}
            </div>
        </figure>
    }
}

pub fn learning_loop(LoopPicture { station: current, guesses, foreseen, .. }: &LoopPicture) -> Html {
    let guess = guesses[guesses.len() - 1];
    let stations = [
        (LoopStation::Guess, message!("story-checkers-guess"), Message::percent(guess)),
        (
            LoopStation::LookAhead,
            message!("story-checkers-look-ahead"),
            foreseen.map_or(Message::text('?'), Message::percent),
        ),
        (
            LoopStation::Learn,
            message!("story-checkers-learn"),
            Message::text(if foreseen.is_some() { '▲' } else { '?' }),
        ),
    ];
    html! {
        <figure class="loop">
            <svg viewBox="-50 -50 100 100" aria-hidden="true">
                for step in 0..stations.len() {
                    <path
                        class={classes!((step == *current as usize).then_some("lit"))}
                        transform={format!("rotate({})", 120 * step)}
                        d={ARC}
                    />
                }
            </svg>
            <div class="past-guesses" aria-hidden="true">
                for &guess in guesses { <i style={format!("--size:{}", fixed(guess, 3))} /> }
            </div>
            for (station, name, reading) in stations {
                <p aria-current={(station == *current).then_some("step")}>{name}{" "}<b>{reading}</b></p>
            }
        </figure>
    }
}
