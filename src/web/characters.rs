//! Each opponent's face and one-line character.

use crate::roster::BotName;
use yew::prelude::*;

use crate::game::Keyword;

/// How it thinks. `None` is a friend.
pub fn character(bot: Option<BotName>) -> &'static str {
    match bot {
        Some(BotName::Random) => "Shuts its eyes and picks anything.",
        Some(BotName::Learner) => "Starts clueless, and remembers what won.",
        Some(BotName::Neural) => "Plays on hunches from two small neural networks.",
        Some(BotName::Fembot) => "Counts every ending, and heads for the most wins.",
        Some(BotName::Minimax) => "Fears the worst, and makes it as good as it can be.",
        Some(BotName::Perfect) => "Has solved the game. Only luck can beat it.",
        None => "Two people, taking turns on one device.",
    }
}

pub fn face(bot: Option<BotName>) -> Html {
    // Lines to stroke, then dots, which are strokes of no length.
    let (lines, dots) = match bot {
        Some(BotName::Random) => ("M14 34q3-4 6 0t6 0 6 0M29 19l6 6m0-6-6 6", "M17 22h0"),
        Some(BotName::Learner) => {
            ("M24 11V5m0 2q-1-5-8-4 1 5 8 4 1-5 8-4-1 5-8 4M19 33q5 5 10 0", "M17 24h0M31 24h0")
        }
        Some(BotName::Neural) => {
            ("M16 11 11 4m13 7V3m8 8 5-7M13 25q4-5 8 0m6 0q4-5 8 0M20 35h8", "M11 4h0M24 3h0M37 4h0")
        }
        Some(BotName::Fembot) => {
            ("M24 11V5M7 24q11-1 17-11 6 10 17 11M18 35q6 4 12 0", "M24 4h0M17 28h0M31 28h0")
        }
        Some(BotName::Minimax) => ("m12 19 9 3m15-3-9 3M18 36q6-3 12 0M2 23v8m44-8v8", "M17 27h0M31 27h0"),
        Some(BotName::Perfect) => {
            ("M14 5a10 3 0 1 0 20 0 10 3 0 1 0-20 0M13 24q4 4 8 0m6 0q4 4 8 0M18 34q6 4 12 0", "")
        }
        None => ("M16 31q8 9 16 0zM18 11q2-6 8-6m-2 6q3-4 8-3", "M17 23h0M31 23h0"),
    };
    html! {
        <svg class={format!("face {}", bot.map_or("human", BotName::word))} viewBox="0 0 48 48" aria-hidden="true">
            <rect x="6" y="11" width="36" height="33" rx={if bot.is_some() { "10" } else { "17" }} />
            <path d={lines} />
            <path d={dots} class="eyes" />
        </svg>
    }
}
