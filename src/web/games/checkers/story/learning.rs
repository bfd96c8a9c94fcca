//! What learns from looking ahead: the Learner's weights, and the loop.

use yew::prelude::*;

use crate::bot::checkers::{CheckersFeature, CheckersLearner};
use crate::games::checkers::story::{LoopPicture, LoopStation};
use crate::util::fixed;
use crate::words::{Message, message};

/// The weight that fills a bar's track, unless one has grown larger.
const USUAL_REACH: f64 = 1.8;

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

pub fn learning_loop(picture: &LoopPicture) -> Html {
    let stations = [
        (LoopStation::Guess, message!("story-checkers-guess"), Some(picture.guess)),
        (LoopStation::LookAhead, message!("story-checkers-look-ahead"), picture.foreseen),
        (LoopStation::Learn, message!("story-checkers-learn"), picture.nudged),
    ];
    html! {
        <ol class="loop">
            for (station, name, chance) in stations {
                <li aria-current={(station == picture.station()).then_some("step")}>
                    {name}{" "}
                    <b>{chance.map_or(Message::text('?'), Message::percent)}</b>
                    <i style={format!("--size:{}", fixed(chance.unwrap_or_default(), 3))} />
                </li>
            }
        </ol>
    }
}
