//! Zero as the page shows it.

use super::player::{CheckersPlayer, ZERO_NAME};
use crate::game::BySide;
use crate::opponents::{BotEntry, BotProfile, Face};
use crate::words::message;

pub(super) const ZERO: BotEntry = BotEntry::new(ZERO_NAME, &PROFILE, CheckersPlayer::boxed);

static PROFILE: BotProfile = BotProfile {
    line: message!("checkers-bots-zero-line"),
    faces: &[Face {
        tint: "#8fe3d9",
        features: "M15 11 13 3l6 4 5-5 5 5 6-4-2 8M13 25a4 5 0 1 0 8 0 4 5 0 1 0-8 0m14 0a4 5 0 1 0 8 0 4 5 0 1 0-8 0",
        dots: "",
        mouth: "M19 36q5 3 10 0",
    }],
    // A comeback is the only highlight that Checkers has.
    quip: |_| BySide {
        me: message!("checkers-bots-zero-your-comeback"),
        them: message!("checkers-bots-zero-own-comeback"),
    },
};
