//! Neural at the table: its face, its lines and its reasons.

use std::rc::Rc;

use super::memory::NetworkMemory;
use super::student::{self, NeuralStudent};
use crate::bot::neural::Networks;
use crate::bot::{Bot, Evidence, Learning};
use crate::game::{BySide, NetworkInputs, Verb};
use crate::opponents::basic_player::BasicPlayer;
use crate::opponents::choice::BotChoice;
use crate::opponents::memory::BotMemory;
use crate::opponents::panel::{BotPanel, PanelAction, PanelItem};
use crate::opponents::player::{Player, Seat, Thought};
use crate::opponents::roster::{BotEntry, BotProfile, Face};
use crate::session::{BotName, Session};
use crate::teaching::Highlight;
use crate::util::{counted, percent};

pub(crate) fn neural_bot<G: NetworkInputs>(game: G, learning: &Learning) -> Rc<dyn Bot<G>> {
    let untrained = || Rc::new(Networks::untrained(game.network_shape()));
    learning.networks.clone().unwrap_or_else(untrained).into_bot(game)
}

pub(crate) const NEURAL: BotEntry = BotEntry {
    memory: Some(&NetworkMemory),
    student: Some(&NeuralStudent { copying_length: 10_000, lookahead_length: 10_000 }),
    ..BotEntry::new(BotName::Neural, &PROFILE, |seat| {
        Box::new(NeuralPlayer(BasicPlayer::new(seat.solvable())))
    })
};

const PROFILE: BotProfile = BotProfile {
    line: "Plays on hunches from small neural networks.",
    faces: &[Face {
        tint: "#c9adff",
        features: "M16 11 11 4m13 7V3m8 8 5-7M13 25q4-5 8 0m6 0q4-5 8 0",
        dots: "M11 4h0M24 3h0M37 4h0",
        mouth: "M20 35h8",
    }],
    quip: |highlight| match highlight {
        Highlight::Undercut => BySide { me: "I did not feel that coming.", them: "I just had a feeling." },
        Highlight::Dud => BySide { me: "This card has a bad aura.", them: "It felt more like yours." },
        Highlight::Comeback => BySide { me: "My neurons are baffled.", them: "Never doubt a hunch." },
    },
};

pub(crate) fn reasons(choice: &BotChoice) -> Vec<PanelItem> {
    match &choice.evidence {
        Evidence::Payoffs(payoffs) => vec![
            PanelItem::caption("It looked one round ahead"),
            choice.odds_chart(),
            PanelItem::note("It found these odds by solving its network’s guesses at its chances:"),
            choice.matrix(payoffs),
        ],
        Evidence::Network { outputs, .. } => {
            let (caption, note) = match choice.action(choice.chosen).verb {
                Verb::Keep => {
                    ("Its keep network’s guess at its chances", "It keeps the card with the higher output.")
                }
                Verb::Play | Verb::Pick | Verb::Take => {
                    ("Its play network’s output", "It rolls dice with these odds.")
                }
            };
            let bars = choice.bars(outputs.iter().map(|&output| (output, percent(output))).collect());
            vec![PanelItem::caption(caption), PanelItem::Bars(bars), PanelItem::note(note)]
        }
        _ => unreachable!("Neural asks its networks"),
    }
}

struct NeuralPlayer(BasicPlayer);

impl Player for NeuralPlayer {
    fn think(&self, session: &Session) -> Thought {
        self.0.think(session)
    }

    fn panel(&self, session: &Session) -> BotPanel {
        let Seat { rules, known, .. } = &self.0.seat;
        let link = student::next_plan(*rules, &known.learning).to_string();
        let free_space = PanelItem::Offer(PanelAction::Link {
            label: "Open the training room".to_owned(),
            link: link.clone(),
        });
        let plain = self.0.panel(session);
        if known.learning.is_blank() {
            return BotPanel {
                flag: Some("Untrained".to_owned()),
                urgent: Some(PanelAction::Training { label: "Train it now".to_owned(), link }),
                items: vec![
                    PanelItem::text("Its weights are still random, so its hunches are worthless."),
                    free_space,
                ],
                ..plain
            };
        }
        let experience =
            PanelItem::text(format!("It has had {}.", counted(known.trained, NetworkMemory.unit())));
        BotPanel { items: vec![experience, free_space], ..plain }
    }
}
