use super::basic_player::BasicPlayer;
use super::choice::BotChoice;
use super::panel::PanelItem;
use super::roster::{BotEntry, BotProfile, Face};
use crate::bot::Evidence;
use crate::game::BySide;
use crate::session::BotName;
use crate::teaching::Highlight;

pub(crate) const PERFECT: BotEntry = BotEntry::new(BotName::Perfect, &PROFILE, BasicPlayer::boxed);

const PROFILE: BotProfile = BotProfile {
    line: "Has solved the game.",
    faces: &[Face {
        tint: "#8fd3ff",
        features: "M14 5a10 3 0 1 0 20 0 10 3 0 1 0-20 0M13 24q4 4 8 0m6 0q4 4 8 0",
        dots: "",
        mouth: "M18 34q6 4 12 0",
    }],
    quip: |highlight| match highlight {
        Highlight::Undercut => BySide { me: "I allowed for that.", them: "Small humbles great." },
        Highlight::Dud => BySide { me: "A wise gift.", them: "Beware of gifts." },
        Highlight::Comeback => BySide { me: "Well played. Truly.", them: "Leads are only numbers." },
    },
};

pub(super) fn reasons(choice: &BotChoice) -> Vec<PanelItem> {
    let Evidence::Payoffs(payoffs) = &choice.evidence else { unreachable!("Perfect solves a matrix") };
    vec![
        PanelItem::caption("Its odds"),
        choice.odds_chart(),
        PanelItem::More(vec![
            PanelItem::text("Its chances after each move (the payoff matrix):"),
            choice.matrix(payoffs),
        ]),
    ]
}
