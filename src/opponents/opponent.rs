use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::choice::BotChoice;
use super::learned::BotMemory;
use super::panel::PanelItem;
use super::player::{BasicPlayer, Player, Seat};
use super::training::Student;
use crate::bot::Learning;
use crate::game::BySide;
use crate::session::{FinishedGame, Help, Setup};
use crate::teaching::Highlight;

/// Strokes in a 48×48 box, over a head.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Face {
    pub tint: &'static str,
    pub features: &'static str,
    /// Strokes of no length.
    pub dots: &'static str,
    /// When nothing has happened to change it.
    pub mouth: &'static str,
}

pub(crate) struct BotProfile {
    /// How it thinks, in one line.
    pub line: &'static str,
    /// One for each stage of its life, for a bot that grows.
    pub faces: &'static [Face],
    /// What it says when the person (`me`) or it (`them`) brings something off.
    pub quip: fn(Highlight) -> BySide<&'static str>,
}

/// All that a bot has to go on under one set of rules. Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BotState {
    pub learning: Learning,
    /// The games or lessons that it has learned from.
    pub trained: u32,
    /// The latest games in the journal that it [recalls](Character::recalls), oldest first.
    pub games: Vec<Rc<FinishedGame>>,
}

impl BotState {
    /// How far back a bot looks in the journal.
    pub const MOST_GAMES: usize = 200;
}

impl From<Learning> for BotState {
    fn from(learning: Learning) -> Self {
        Self { learning, ..Self::default() }
    }
}

/// A bot as the page presents it.
pub(crate) trait BotOpponent {
    fn profile(&self) -> &'static BotProfile;

    /// Why it made a move.
    fn reasons(&self, choice: &BotChoice) -> Vec<PanelItem>;

    /// What it keeps between games, if anything.
    fn memory(&self) -> Option<&'static dyn BotMemory> {
        None
    }

    /// How it is trained, if it can be.
    fn student(&self) -> Option<&'static dyn Student> {
        None
    }

    /// Whether a game in the journal, under the same rules, is part of what it knows.
    fn recalls(&self, _setup: &Setup, _help: Help) -> bool {
        false
    }

    /// The bot as it sits at the table.
    fn player(&self, seat: Seat) -> Box<dyn Player> {
        Box::new(BasicPlayer::new(seat))
    }
}
