use super::basic_player::BasicPlayer;
use super::choice::BotChoice;
use super::panel::PanelItem;
use super::roster::{BotEntry, BotProfile, Face};
use crate::game::BySide;
use crate::session::BotName;
use crate::teaching::Highlight;
use crate::words::message;

pub(crate) const RANDOM: BotEntry = BotEntry::new(BotName::Random, &PROFILE, BasicPlayer::boxed);

static PROFILE: BotProfile = BotProfile {
    line: message!("bots-random-line"),
    faces: &[Face {
        tint: "#ffd166",
        features: "M29 19l6 6m0-6-6 6",
        dots: "M17 22h0",
        mouth: "M14 34q3-4 6 0t6 0 6 0",
    }],
    quip: |highlight| match highlight {
        Highlight::Undercut => {
            BySide { me: message!("bots-random-your-undercut"), them: message!("bots-random-own-undercut") }
        }
        Highlight::Dud => {
            BySide { me: message!("bots-random-your-dud"), them: message!("bots-random-own-dud") }
        }
        Highlight::Comeback => {
            BySide { me: message!("bots-random-your-comeback"), them: message!("bots-random-own-comeback") }
        }
    },
};

pub(super) fn reasons(choice: &BotChoice) -> Vec<PanelItem> {
    vec![PanelItem::caption(message!("bots-even-odds")), choice.odds_chart()]
}
