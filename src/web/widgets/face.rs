//! An opponent's face.

use yew::prelude::*;

use crate::opponents::Face;
use crate::screens::play::Mood;
use crate::session::BotName;

const FRIEND: Face = Face {
    tint: "#e8c39e",
    features: "M7 23q11 1 19-8 5 8 15 8",
    dots: "M17 28h0M31 28h0",
    mouth: "M18 35q6 5 12 0",
};

/// As it is first met. `None` is a friend.
pub fn face(bot: Option<BotName>) -> Html {
    expression(bot, 0, Mood::Calm)
}

pub fn expression(bot: Option<BotName>, stage: u32, mood: Mood) -> Html {
    let faces = bot.map_or(&[FRIEND][..], |bot| bot.profile().faces);
    let Face { tint, features, dots, mouth } = faces[(stage as usize).min(faces.len() - 1)];
    let (mouth, class) = match mood {
        Mood::Calm => (mouth, "face"),
        Mood::Pleased => ("M16 32q8 11 16 0z", "face pleased"),
        Mood::Dismayed => ("M18 39q6-10 12 0z", "face dismayed"),
    };
    html! {
        <svg {class} style={format!("--tint:{tint}")} viewBox="0 0 48 48" aria-hidden="true">
            <rect x="6" y="11" width="36" height="33" rx={if bot.is_some() { "10" } else { "17" }} />
            <path d={features} />
            <path d={mouth} />
            <path d={dots} class="eyes" />
        </svg>
    }
}
