use super::basic_player::BasicPlayer;
use super::choice::BotChoice;
use super::panel::PanelItem;
use super::roster::{BotEntry, BotProfile, Face};
use crate::game::BySide;
use crate::session::BotName;
use crate::teaching::Highlight;

pub(crate) const RANDOM: BotEntry = BotEntry::new(BotName::Random, &PROFILE, BasicPlayer::boxed);

const PROFILE: BotProfile = BotProfile {
    line: "Shuts its eyes and picks anything.",
    faces: &[Face {
        tint: "#ffd166",
        features: "M29 19l6 6m0-6-6 6",
        dots: "M17 22h0",
        mouth: "M14 34q3-4 6 0t6 0 6 0",
    }],
    quip: |highlight| match highlight {
        Highlight::Undercut => BySide { me: "Is that allowed?", them: "Oh! Was that good?" },
        Highlight::Dud => BySide { me: "For me? How kind!", them: "Yours. No reason." },
        Highlight::Comeback => BySide { me: "Wait, wasn’t I winning?", them: "How did that happen?" },
    },
};

pub(super) fn reasons(choice: &BotChoice) -> Vec<PanelItem> {
    vec![PanelItem::caption("Even odds"), choice.odds_chart()]
}
