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
    faces: &[Face {
        tint: "#ffb073",
        features: "m12 19 9 3m15-3-9 3M2 23v8m44-8v8",
        dots: "M17 27h0M31 27h0",
        mouth: "M18 36q6-3 12 0",
    }],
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
