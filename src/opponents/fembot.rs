use super::choice::BotChoice;
use super::opponent::BotOpponent;
use super::panel::PanelItem;
use super::profile::{BotProfile, Face};
use crate::bot::Evidence;
use crate::game::BySide;
use crate::teaching::{Highlight, Playable};
use crate::util::grouped;

pub(super) struct FembotOpponent;

impl BotOpponent for FembotOpponent {
    fn profile(&self) -> &'static BotProfile {
        &BotProfile {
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
        }
    }

    fn origin(&self) -> Option<&'static str> {
        Some("After rbryan/fembot, 2016")
    }

    fn reasons(&self, choice: &BotChoice) -> Vec<PanelItem> {
        let Evidence::Endings(won) = &choice.evidence else { unreachable!("Fembot counts endings") };
        vec![
            PanelItem::caption("Endings that it wins"),
            PanelItem::Bars(choice.bars(won.iter().map(|&won| (won as f64, grouped(won))).collect())),
            PanelItem::More(vec![PanelItem::text(choice.rules.profile().counting_flaw)]),
        ]
    }
}
