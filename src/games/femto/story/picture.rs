//! What Femto's scenes show besides the table.

use crate::game::{Femto, History, Side};
use crate::screens::story::GameTree;
use crate::session::BotName;

/// How many games the plan plays against each bot.
pub(crate) const REMATCHES: usize = 5;

pub(crate) enum FemtoPicture {
    Endings(Vec<CardEndings>),
    Rematches(Vec<RematchSeries>),
}

/// One of Fembot's cards.
#[derive(Clone)]
pub(crate) struct CardEndings {
    pub card: u8,
    /// Every way on from playing it. A tip's value is Fembot's final lead.
    pub tree: GameTree,
    pub is_open: bool,
}

impl CardEndings {
    pub fn wins(&self) -> usize {
        self.tree.tips().iter().filter(|tip| tip.value > 0).count()
    }
}

/// The plan's games so far against one bot.
#[derive(Clone)]
pub(crate) struct RematchSeries {
    pub bot: BotName,
    pub games: Vec<History<Femto>>,
}

impl RematchSeries {
    pub fn wins(&self) -> usize {
        self.games.iter().filter(|game| game.winner() == Some(Side::Me)).count()
    }

    /// The card that the bot put down in each round of a game.
    pub fn bots_cards(game: &History<Femto>) -> impl Iterator<Item = u8> {
        // Both sides move only when they put cards down.
        game.numbers().into_iter().filter(|&(mine, theirs)| mine > 0 && theirs > 0).map(|(_, theirs)| theirs)
    }
}
