use super::choice::BotChoice;
use super::opponent::BotOpponent;
use super::panel::PanelItem;
use super::profile::{BotProfile, Face};
use crate::game::BySide;
use crate::teaching::Highlight;

pub(super) struct RandomOpponent;

impl BotOpponent for RandomOpponent {
    fn profile(&self) -> &'static BotProfile {
        &BotProfile {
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
                Highlight::Comeback => {
                    BySide { me: "Wait, wasn’t I winning?", them: "How did that happen?" }
                }
            },
        }
    }

    fn reasons(&self, choice: &BotChoice) -> Vec<PanelItem> {
        vec![PanelItem::caption("Even odds"), choice.odds_chart()]
    }
}
