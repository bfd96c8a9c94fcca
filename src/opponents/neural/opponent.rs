//! Neural at the table: its face, its lines and its reasons.

use std::rc::Rc;

use super::memory::NetworkMemory;
use super::student::{self, NeuralStudent};
use crate::bot::neural::Networks;
use crate::bot::{Bot, Evidence, Learning};
use crate::game::{BySide, NetworkInputs, Verb};
use crate::opponents::basic_player::BasicPlayer;
use crate::opponents::choice::BotChoice;

use crate::opponents::panel::{BotPanel, PanelAction, PanelItem};
use crate::opponents::player::{Player, Seat, Thought};
use crate::opponents::roster::{BotEntry, BotProfile, Face};
use crate::session::{BotName, Session};
use crate::teaching::Highlight;
use crate::words::{Message, message};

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

static PROFILE: BotProfile = BotProfile {
    line: message!("neural-line"),
    faces: &[Face {
        tint: "#c9adff",
        features: "M16 11 11 4m13 7V3m8 8 5-7M13 25q4-5 8 0m6 0q4-5 8 0",
        dots: "M11 4h0M24 3h0M37 4h0",
        mouth: "M20 35h8",
    }],
    quip: |highlight| match highlight {
        Highlight::Undercut => {
            BySide { me: message!("neural-your-undercut"), them: message!("neural-own-undercut") }
        }
        Highlight::Dud => BySide { me: message!("neural-your-dud"), them: message!("neural-own-dud") },
        Highlight::Comeback => {
            BySide { me: message!("neural-your-comeback"), them: message!("neural-own-comeback") }
        }
    },
};

pub(crate) fn reasons(choice: &BotChoice) -> Vec<PanelItem> {
    match &choice.evidence {
        Evidence::Payoffs(payoffs) => vec![
            PanelItem::caption(message!("neural-looked-ahead")),
            choice.odds_chart(),
            PanelItem::note(message!("neural-solved-guesses")),
            choice.matrix(payoffs),
        ],
        Evidence::Network { outputs, .. } => {
            let (caption, note) = match choice.action(choice.chosen).verb {
                Verb::Keep => (message!("neural-keep-output"), message!("neural-keeps-higher")),
                Verb::Play | Verb::Pick | Verb::Take => {
                    (message!("neural-play-output"), message!("neural-rolls-dice"))
                }
            };
            let bars =
                choice.bars(outputs.iter().map(|&output| (output, Message::percent(output))).collect());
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
        let training_room = PanelItem::Offer(PanelAction::Link {
            label: message!("neural-open-training"),
            link: link.clone(),
        });
        let plain = self.0.panel(session);
        if known.learning.is_blank() {
            return BotPanel {
                flag: Some(message!("neural-untrained")),
                urgent: Some(PanelAction::Training { label: message!("neural-train-now"), link }),
                items: vec![PanelItem::text(message!("neural-still-random")), training_room],
                ..plain
            };
        }
        let experience = PanelItem::text(message!("neural-lessons", lessons = known.trained));
        BotPanel { items: vec![experience, training_room], ..plain }
    }
}
