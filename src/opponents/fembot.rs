use super::basic_player::BasicPlayer;
use super::choice::BotChoice;
use super::panel::PanelItem;
use super::roster::{BotEntry, BotProfile, Face};
use crate::bot::Evidence;
use crate::game::BySide;
use crate::session::BotName;
use crate::teaching::{Highlight, Playable};
use crate::words::{Message, message};

pub(crate) const FEMBOT: BotEntry = BotEntry::new(BotName::Fembot, &PROFILE, |seat| {
    Box::new(BasicPlayer::new(seat.solvable()).crediting(message!("bots-fembot-credit")))
});

static PROFILE: BotProfile = BotProfile {
    line: message!("bots-fembot-line"),
    faces: &[Face {
        tint: "#ffa6c1",
        features: "M24 11V5M7 24q11-1 17-11 6 10 17 11",
        dots: "M24 4h0M17 28h0M31 28h0",
        mouth: "M18 35q6 4 12 0",
    }],
    quip: |highlight| match highlight {
        Highlight::Undercut => {
            BySide { me: message!("bots-fembot-your-undercut"), them: message!("bots-fembot-own-undercut") }
        }
        Highlight::Dud => {
            BySide { me: message!("bots-fembot-your-dud"), them: message!("bots-fembot-own-dud") }
        }
        Highlight::Comeback => {
            BySide { me: message!("bots-fembot-your-comeback"), them: message!("bots-fembot-own-comeback") }
        }
    },
};

pub(super) fn reasons(choice: &BotChoice) -> Vec<PanelItem> {
    let Evidence::Endings(won) = &choice.evidence else { unreachable!("Fembot counts endings") };
    vec![
        PanelItem::caption(message!("bots-fembot-endings")),
        PanelItem::Bars(choice.bars(won.iter().map(|&won| (won as f64, Message::count(won))).collect())),
        PanelItem::More(vec![PanelItem::Text(choice.rules.profile().counting_flaw.clone())]),
    ]
}
