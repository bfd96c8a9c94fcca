use super::basic_player::BasicPlayer;
use super::choice::BotChoice;
use super::panel::PanelItem;
use super::roster::{BotEntry, BotProfile, Face};
use crate::bot::Evidence;
use crate::game::BySide;
use crate::session::BotName;
use crate::teaching::{Highlight, Playable};
use crate::words::{Message, message};

pub(crate) const MINIMAX: BotEntry = BotEntry::new(BotName::Minimax, &PROFILE, BasicPlayer::boxed);

static PROFILE: BotProfile = BotProfile {
    line: message!("bots-minimax-line"),
    faces: &[
        Face {
            tint: "#ffb073",
            features: "m12 19 9 3m15-3-9 3M2 23v8m44-8v8",
            dots: "M17 27h0M31 27h0",
            mouth: "M18 36q6-3 12 0",
        },
        Face {
            tint: "#ff9488",
            features: "M12 20h9m15-3-9 3M2 23v8m44-8v8M24 11V7l-6-4m6 4 6-4",
            dots: "M17 27h0M31 27h0",
            mouth: "m18 37 12-2",
        },
        Face {
            tint: "#d9a8f0",
            features: "M10 21h12v10H10zm16 0h12v10H26zm-4 4h4M2 23v8m44-8v8M24 11V2m0 7-8-5m8 5 8-5",
            dots: "M16 26h0M32 26h0",
            mouth: "M19 37h10",
        },
        Face {
            tint: "#94b4f7",
            features: "m11 20 9 2m4 3a7 7 0 1 0 14 0 7 7 0 1 0-14 0m14 0v13M2 11h44M13 11V2h22v9",
            dots: "M16 27h0M31 25h0",
            mouth: "M17 37q8 2 13-2",
        },
        Face {
            tint: "#aab3bf",
            features: "M9 14Q2 9 6 2l9 9m24 3q7-5 3-12l-9 9M10 19l14 3 14-3-3 12H13zM2 23v8m44-8v8",
            dots: "M18 26h0M30 26h0",
            mouth: "M17 38h14",
        },
    ],
    quip: |highlight| match highlight {
        Highlight::Undercut => {
            BySide { me: message!("bots-minimax-your-undercut"), them: message!("bots-minimax-own-undercut") }
        }
        Highlight::Dud => {
            BySide { me: message!("bots-minimax-your-dud"), them: message!("bots-minimax-own-dud") }
        }
        Highlight::Comeback => {
            BySide { me: message!("bots-minimax-your-comeback"), them: message!("bots-minimax-own-comeback") }
        }
    },
};

pub(super) fn reasons(choice: &BotChoice) -> Vec<PanelItem> {
    let Evidence::Search { margins, visited, skipped } = &choice.evidence else {
        unreachable!("Minimax searches")
    };
    let (caption, in_words): (_, fn(i32) -> Message) = match choice.rules.score_line(choice.position) {
        Some(_) => (message!("bots-minimax-lead"), Message::signed),
        None => (message!("bots-minimax-result"), |margin| match margin {
            ..0 => message!("bots-minimax-loss"),
            0 => message!("bots-minimax-draw"),
            1.. => message!("bots-minimax-win"),
        }),
    };
    vec![
        PanelItem::caption(caption),
        PanelItem::Bars(
            choice.bars(margins.iter().map(|&margin| (margin.into(), in_words(margin))).collect()),
        ),
        PanelItem::More(vec![PanelItem::Text(message!("bots-minimax-search", visited, skipped))]),
    ]
}
