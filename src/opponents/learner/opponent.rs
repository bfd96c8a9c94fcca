//! Learner at the table: its face, its lines and its reasons.

use super::memory::TallyMemory;
use super::player::{LearnerExtras, LearnerPlayer};
use super::student::LearnerStudent;
use crate::bot::Evidence;
use crate::game::{BySide, Game, Tallied};
use crate::opponents::choice::BotChoice;
use crate::opponents::panel::PanelItem;
use crate::opponents::roster::{BotEntry, BotProfile, Face};
use crate::session::{BotName, Help};
use crate::teaching::{Highlight, TallyFormat, TallyNotation};
use crate::words::{Message, message};

pub(crate) const LEARNER: BotEntry = BotEntry {
    memory: Some(&TallyMemory),
    student: Some(&LearnerStudent::OF_A_LARGE_GAME),
    recalls: |game, help| game.bot() == Some(BotName::Learner) && help < Help::Practice,
    ..BotEntry::new(BotName::Learner, &PROFILE, |seat| LearnerPlayer::boxed(seat, LearnerExtras::default()))
};

static PROFILE: BotProfile = BotProfile {
    line: message!("learner-line"),
    faces: &[
        Face {
            tint: "#c8efb8",
            features: "M24 11q-4-3-1-6t4 1",
            dots: "M17 25h0M31 25h0",
            mouth: "M21 35a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
        },
        Face {
            tint: "#b1e8a1",
            features: "M24 11V6m0 1q-1-4-7-3 1 4 7 3",
            dots: "M17 24h0M31 24h0",
            mouth: "M21 34q3 3 6 0",
        },
        Face {
            tint: "#9be08a",
            features: "M24 11V5m0 2q-1-5-8-4 1 5 8 4 1-5 8-4-1 5-8 4",
            dots: "M17 24h0M31 24h0",
            mouth: "M19 33q5 5 10 0",
        },
        Face {
            tint: "#7fd46d",
            features: "M24 11V5m0 2q-1-5-8-4 1 5 8 4 1-5 8-4-1 5-8 4M6 18h36m0 0 5-3m-5 3 5 3",
            dots: "M17 26h0M31 26h0",
            mouth: "M17 33q7 7 14 0z",
        },
        Face {
            tint: "#62c957",
            features: "M13 11 11 2l7 4 6-5 6 5 7-4-2 9M12 19l9 2m15-2-9 2",
            dots: "M17 26h0M31 26h0",
            mouth: "M17 35q9 4 15-3",
        },
    ],
    quip: |highlight| match highlight {
        Highlight::Undercut => {
            BySide { me: message!("learner-your-undercut"), them: message!("learner-own-undercut") }
        }
        Highlight::Dud => BySide { me: message!("learner-your-dud"), them: message!("learner-own-dud") },
        Highlight::Comeback => {
            BySide { me: message!("learner-your-comeback"), them: message!("learner-own-comeback") }
        }
    },
};

pub(crate) fn reasons(choice: &BotChoice) -> Vec<PanelItem> {
    let Evidence::Tallies(tallies) = &choice.evidence else { unreachable!("the Learner keeps tallies") };
    let moves = choice.rules.moves(choice.position);
    let mut bars = choice.bars(tallies.iter().map(|&tally| (tally.into(), Message::signed(tally))).collect());
    if let TallyNotation::Array(_) = choice.rules.tally_notation() {
        for (bar, candidate) in bars.iter_mut().zip(moves) {
            let left = choice.rules.tally_key(choice.position, candidate);
            bar.label = message!("learner-move-leaves", action = bar.label, left);
        }
    }
    let highest = Message::signed(tallies[moves.index_of(choice.chosen)]);
    let note = match choice.odds.iter().count() {
        _ if tallies.len() == 1 => message!("learner-only-move"),
        1 => message!("learner-highest", highest),
        tied => message!("learner-tied", tied, highest),
    };
    vec![PanelItem::caption(message!("learner-tallies-then")), PanelItem::Bars(bars), PanelItem::note(note)]
}
