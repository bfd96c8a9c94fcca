use super::basic_player::BasicPlayer;
use super::choice::BotChoice;
use super::panel::PanelItem;
use super::roster::{BotEntry, BotProfile, Face};
use crate::bot::Evidence;
use crate::game::BySide;
use crate::session::BotName;
use crate::teaching::{Highlight, Playable};
use crate::util::grouped;

pub(crate) const FEMBOT: BotEntry = BotEntry::new(BotName::Fembot, &PROFILE, |seat| {
    Box::new(BasicPlayer::new(seat.solvable()).crediting("After rbryan/fembot, 2016"))
});

const PROFILE: BotProfile = BotProfile {
    line: "Counts every ending.",
    faces: &[Face {
        tint: "#ffa6c1",
        features: "M24 11V5M7 24q11-1 17-11 6 10 17 11",
        dots: "M24 4h0M17 28h0M31 28h0",
        mouth: "M18 35q6 4 12 0",
    }],
    quip: |highlight| match highlight {
        Highlight::Undercut => BySide { me: "Not my favourite ending.", them: "I counted on that." },
        Highlight::Dud => BySide { me: "This hardly counts.", them: "A present!" },
        Highlight::Comeback => BySide { me: "I demand a recount.", them: "Count again!" },
    },
};

pub(super) fn reasons(choice: &BotChoice) -> Vec<PanelItem> {
    let Evidence::Endings(won) = &choice.evidence else { unreachable!("Fembot counts endings") };
    vec![
        PanelItem::caption("Endings that it wins"),
        PanelItem::Bars(choice.bars(won.iter().map(|&won| (won as f64, grouped(won))).collect())),
        PanelItem::More(vec![PanelItem::text(choice.rules.profile().counting_flaw)]),
    ]
}
