//! A game that is played by link.

use serde::{Deserialize, Serialize};

use super::keyed::KeyedRecord;
use super::setup::{read_setup, write_setup};
use crate::game::{Game, Side};
use crate::session::{LinkGame, LinkStep};
use crate::words::{Message, message};

const DECLARATIONS: [(&str, LinkStep); 3] = [
    ("resign", LinkStep::Resign),
    ("offer draw", LinkStep::OfferDraw),
    ("accept draw", LinkStep::AcceptDraw),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredLinkGame {
    id: u64,
    link: String,
    began_here: bool,
    /// Whether each was mine, and its notation.
    steps: Vec<(bool, String)>,
    exchanged: Option<u32>,
}

impl KeyedRecord for StoredLinkGame {
    fn key(&self) -> String {
        self.id.to_string()
    }

    fn progress(&self) -> usize {
        self.steps.len()
    }

    fn check(&self) -> Result<(), Message> {
        self.read().map(drop)
    }
}

impl From<&LinkGame> for StoredLinkGame {
    fn from(game: &LinkGame) -> Self {
        let mut replay = game.up_to(0);
        let steps = game.steps().iter().map(|&(side, step)| {
            let written = notation(&replay, side, step);
            replay.take(side, step);
            (side == Side::Me, written)
        });
        Self {
            id: game.id,
            link: write_setup(game.setup()),
            began_here: game.starter == Side::Me,
            steps: steps.collect(),
            exchanged: game.exchanged.map(|steps| steps as u32),
        }
    }
}

impl StoredLinkGame {
    /// Replays it, so what comes out is a legal game.
    pub fn read(&self) -> Result<LinkGame, Message> {
        let side_of = |is_me| if is_me { Side::Me } else { Side::Them };
        let setup = read_setup(&self.link)?;
        let mut game = LinkGame::new(self.id, setup, side_of(self.began_here));
        for (number, (is_mine, written)) in (1_usize..).zip(&self.steps) {
            let side = side_of(*is_mine);
            let moves = game.setup().rules.moves(game.history().view(side)).into_iter().map(LinkStep::Move);
            let mut candidates = moves.chain(DECLARATIONS.map(|(_, step)| step));
            let step = candidates.find(|&step| notation(&game, side, step) == *written);
            if !step.is_some_and(|step| game.take(side, step)) {
                return Err(message!("import-illegal-turn", turn = number));
            }
        }
        game.exchanged = self.exchanged.map(|steps| self.steps.len().min(steps as usize));
        Ok(game)
    }
}

fn notation(game: &LinkGame, side: Side, step: LinkStep) -> String {
    match step {
        LinkStep::Move(chosen) => game.setup().rules.notation(game.history().view(side), chosen),
        _ => DECLARATIONS.iter().find(|(_, known)| *known == step).map(|(word, _)| (*word).to_owned()),
    }
    .unwrap_or_default()
}
