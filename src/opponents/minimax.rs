use super::basic_player::BasicPlayer;
use super::choice::BotChoice;
use super::panel::PanelItem;
use super::roster::{BotEntry, BotProfile, Face};
use crate::bot::Evidence;
use crate::game::BySide;
use crate::session::BotName;
use crate::teaching::{Highlight, Playable};
use crate::util::{counted, grouped, signed};

pub(crate) const MINIMAX: BotEntry = BotEntry::new(BotName::Minimax, &PROFILE, BasicPlayer::boxed);

const PROFILE: BotProfile = BotProfile {
    line: "Plans for the worst.",
    faces: &[Face {
        tint: "#ffb073",
        features: "m12 19 9 3m15-3-9 3M2 23v8m44-8v8",
        dots: "M17 27h0M31 27h0",
        mouth: "M18 36q6-3 12 0",
    }],
    quip: |highlight| match highlight {
        Highlight::Undercut => BySide { me: "Just as I feared.", them: "That was suspiciously easy." },
        Highlight::Dud => BySide { me: "I knew it.", them: "Better you than me." },
        Highlight::Comeback => BySide { me: "Never trust a lead.", them: "What’s the catch?" },
    },
};

pub(super) fn reasons(choice: &BotChoice) -> Vec<PanelItem> {
    let Evidence::Search { margins, visited, skipped } = &choice.evidence else {
        unreachable!("Minimax searches")
    };
    let (caption, in_words): (_, fn(i32) -> String) = match choice.rules.score_line(choice.position) {
        Some(_) => ("Its lead, at worst", signed),
        None => ("Its result, at worst", |margin| {
            ["loss", "draw", "win"][(margin.signum() + 1) as usize].to_owned()
        }),
    };
    let branches = if *skipped == 1 { "branch" } else { "branches" };
    vec![
        PanelItem::caption(caption),
        PanelItem::Bars(
            choice.bars(margins.iter().map(|&margin| (margin.into(), in_words(margin))).collect()),
        ),
        PanelItem::More(vec![PanelItem::Text(format!(
            "It visited {} and skipped {} {branches} (alpha-beta pruning).",
            counted(*visited, "position"),
            grouped(*skipped)
        ))]),
    ]
}
