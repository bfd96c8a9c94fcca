//! The bots' names, and which of them play under each set of rules. What each one does is in `opponents`.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::catalogue::{AnyGame, GameName, with_game};
use crate::util::Keyword;
use crate::words::{Message, MessageValue, message};

/// A name is one character, with one face, in every game that it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum BotName {
    Random,
    Learner,
    Neural,
    Fembot,
    Minimax,
    Perfect,
    Reader,
    /// A bot that one game's entry brings, and that plays only that game.
    Own(&'static OwnName),
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct OwnName {
    /// In links and saved data, so it can never change.
    pub word: &'static str,
    pub title: Message,
}

impl BotName {
    /// The bots that can play any solvable game. They make up the arena, and can teach.
    pub fn general() -> impl DoubleEndedIterator<Item = Self> + Clone {
        use BotName::*;
        [Random, Learner, Neural, Fembot, Minimax, Perfect, Reader].into_iter()
    }

    pub fn title(self) -> Message {
        match self {
            Self::Random => message!("setup-random"),
            Self::Learner => message!("setup-learner"),
            Self::Neural => message!("setup-neural"),
            Self::Fembot => message!("setup-fembot"),
            Self::Minimax => message!("setup-minimax"),
            Self::Perfect => message!("setup-perfect"),
            Self::Reader => message!("setup-reader"),
            Self::Own(name) => name.title.clone(),
        }
    }
}

impl MessageValue for BotName {
    fn to_value(&self) -> Message {
        self.title()
    }
}

impl Keyword for BotName {
    fn word(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Learner => "learner",
            Self::Neural => "neural",
            Self::Fembot => "fembot",
            Self::Minimax => "minimax",
            Self::Perfect => "perfect",
            Self::Reader => "reader",
            Self::Own(name) => name.word,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        let listed = GameName::all().flat_map(|game| lineup(game.standard_rules()).bots);
        Self::general().chain(listed.filter(|bot| matches!(bot, Self::Own(_))).unique())
    }
}

impl Serialize for BotName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word())
    }
}

impl<'de> Deserialize<'de> for BotName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_word(&String::deserialize(deserializer)?)
            .map_err(|_| serde::de::Error::custom("unknown bot"))
    }
}

/// The bots on offer under one set of rules.
pub(crate) struct Lineup {
    pub bots: Vec<BotName>,
    /// Whom a link means if it names no opponent.
    pub default: BotName,
    /// Those whose thinking would hold up a tap, and so belongs in the worker.
    pub slow: &'static [BotName],
}

/// What a set-up needs to know of a game's bots. Every game has it through its `Opponents`.
pub(crate) trait HasLineup {
    fn lineup(self) -> Lineup;

    fn levels(self, bot: BotName) -> Option<RangeInclusive<u8>>;
}

pub(crate) fn lineup(rules: AnyGame) -> Lineup {
    with_game!(rules, game => game.lineup())
}

/// How hard a bot can be set to think, if it can be.
pub(crate) fn levels(rules: AnyGame, bot: BotName) -> Option<RangeInclusive<u8>> {
    with_game!(rules, game => game.levels(bot))
}
