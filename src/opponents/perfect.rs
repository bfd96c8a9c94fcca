use super::basic_player::BasicPlayer;
use super::choice::BotChoice;
use super::panel::PanelItem;
use super::roster::{BotEntry, BotProfile, Face};
use crate::bot::Evidence;
use crate::game::BySide;
use crate::session::BotName;
use crate::teaching::Highlight;
use crate::words::message;

pub(crate) const PERFECT: BotEntry = BotEntry::new(BotName::Perfect, &PROFILE, BasicPlayer::boxed);

static PROFILE: BotProfile = BotProfile {
    line: message!("bots-perfect-line"),
    faces: &[Face {
        tint: "#8fd3ff",
        features: "M14 5a10 3 0 1 0 20 0 10 3 0 1 0-20 0M13 24q4 4 8 0m6 0q4 4 8 0",
        dots: "",
        mouth: "M18 34q6 4 12 0",
    }],
    quip: |highlight| match highlight {
        Highlight::Undercut => {
            BySide { me: message!("bots-perfect-your-undercut"), them: message!("bots-perfect-own-undercut") }
        }
        Highlight::Dud => {
            BySide { me: message!("bots-perfect-your-dud"), them: message!("bots-perfect-own-dud") }
        }
        Highlight::Comeback => {
            BySide { me: message!("bots-perfect-your-comeback"), them: message!("bots-perfect-own-comeback") }
        }
    },
};

pub(super) fn reasons(choice: &BotChoice) -> Vec<PanelItem> {
    let Evidence::Payoffs(payoffs) = &choice.evidence else { unreachable!("Perfect solves a matrix") };
    vec![
        PanelItem::caption(message!("bots-its-odds")),
        choice.odds_chart(),
        PanelItem::More(vec![PanelItem::text(message!("bots-perfect-matrix")), choice.matrix(payoffs)]),
    ]
}
