//! What a game says about its bots: who they are, and how they rank.

use std::ops::RangeInclusive;

use super::memory::BotMemory;
use super::player::{Player, Seat};
use super::training::Student;
use crate::catalogue::{AnyGame, GameName, Listed, with_game};
use crate::game::BySide;
use crate::session::{BotName, HasLineup, Help, Lineup, Setup};
use crate::teaching::{Highlight, Start};
use crate::util::Keyword;
use crate::words::Message;

pub(crate) trait Opponents: Listed {
    fn roster(self) -> Roster;

    /// How a newcomer's first game begins under the standard rules, if its board explains a first game.
    fn first_start(self) -> Option<Start> {
        None
    }
}

/// A game's bots, under one set of rules.
pub(crate) struct Roster {
    /// In the order in which they are listed. The same under any rules.
    pub bots: &'static [BotEntry],
    /// Those that cannot play under these rules.
    pub absent: &'static [BotName],
    /// Whom a link means if it names no opponent.
    pub default: BotName,
    /// Those whose thinking would hold up a tap, and so belongs in the worker.
    pub slow: &'static [BotName],
    /// Weakest first. A bot with levels has a rung for each.
    pub ladder: &'static [BotName],
    /// How a bot plays this game, at a level if it has levels, in one line.
    pub line: fn(BotName, Option<u8>) -> Message,
    /// How many rungs in a row, from the lowest, a bot that learns does at least as well as.
    pub rungs_matched: fn(&Seat<AnyGame>) -> usize,
}

/// One bot at one game.
pub(crate) struct BotEntry {
    pub name: BotName,
    pub profile: &'static BotProfile,
    /// Sits it at the table.
    pub player: fn(Seat<AnyGame>) -> Box<dyn Player>,
    /// How hard it can be set to think.
    pub levels: Option<RangeInclusive<u8>>,
    /// What it keeps between games.
    pub memory: Option<&'static dyn BotMemory>,
    /// How the workshop teaches it.
    pub student: Option<&'static dyn Student>,
    /// Whether a game in the journal, under the same rules, is part of what it knows.
    pub recalls: fn(&Setup, Help) -> bool,
}

impl BotEntry {
    /// A bot that has one strength, and never changes.
    pub const fn new(
        name: BotName,
        profile: &'static BotProfile,
        player: fn(Seat<AnyGame>) -> Box<dyn Player>,
    ) -> Self {
        Self { name, profile, player, levels: None, memory: None, student: None, recalls: |_, _| false }
    }
}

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

/// How a bot looks and talks, in any game.
pub(crate) struct BotProfile {
    /// How it thinks, in one line, unless a game's roster says otherwise.
    pub line: Message,
    /// One for each stage of its life, for a bot that grows, or for each level.
    pub faces: &'static [Face],
    /// What it says when the person (`me`) or it (`them`) brings something off.
    pub quip: fn(Highlight) -> BySide<Message>,
}

impl<G: Opponents> HasLineup for G {
    fn lineup(self) -> Lineup {
        let Roster { bots, absent, default, slow, .. } = self.roster();
        let bots = bots.iter().map(|bot| bot.name).filter(|name| !absent.contains(name)).collect();
        Lineup { bots, default, slow }
    }

    fn levels(self, bot: BotName) -> Option<RangeInclusive<u8>> {
        bot.entry(self.any())?.levels.clone()
    }
}

impl AnyGame {
    pub fn roster(self) -> Roster {
        with_game!(self, game => game.roster())
    }

    pub fn first_start(self) -> Option<Start> {
        with_game!(self, game => game.first_start())
    }
}

impl BotName {
    fn entry(self, rules: AnyGame) -> Option<&'static BotEntry> {
        rules.roster().bots.iter().find(|bot| bot.name == self)
    }

    /// Its entry in the first game that has it.
    fn first_entry(self) -> &'static BotEntry {
        GameName::all().find_map(|game| self.entry(game.standard_rules())).expect("every bot plays some game")
    }

    pub fn profile(self) -> &'static BotProfile {
        self.first_entry().profile
    }

    /// Whether it has a memory of its own, which training can fill.
    pub fn learns(self) -> bool {
        self.first_entry().memory.is_some()
    }

    pub fn memory(self, rules: AnyGame) -> Option<&'static dyn BotMemory> {
        self.entry(rules)?.memory
    }

    pub fn student(self, rules: AnyGame) -> Option<&'static dyn Student> {
        self.entry(rules)?.student
    }

    pub fn recalls(self, game: &Setup, help: Help) -> bool {
        self.entry(game.rules).is_some_and(|bot| (bot.recalls)(game, help))
    }
}

impl Seat<AnyGame> {
    pub fn player(self) -> Box<dyn Player> {
        (self.bot.entry(self.rules).expect("a set-up is refused unless its bot plays its game").player)(self)
    }
}
