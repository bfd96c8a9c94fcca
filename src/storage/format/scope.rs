//! Names for pieces of what is saved.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::setup::{read_bot, read_rules, write_bot, write_rules};
use super::topic::Topic;
use crate::bot::Learning;
use crate::catalogue::AnyGame;
use crate::opponents::BotMemory;
use crate::session::BotName;
use crate::util::Keyword;

/// For serde, which wants an error that it can print. Nobody reads it: the entry is reported as damaged.
#[derive(Debug, thiserror::Error)]
#[error("invalid")]
pub(crate) struct Invalid;

/// One bot under one set of rules. Each is stored, and can be damaged, on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct BotKey {
    pub bot: BotName,
    pub rules: AnyGame,
}

impl BotKey {
    /// Whether this bot could have learned that under these rules.
    pub fn can_hold(self, learning: &Learning) -> bool {
        self.memory().map_or(learning.is_blank(), |(memory, rules)| memory.can_hold(rules, learning))
    }

    /// What this bot keeps between these games, if anything.
    pub fn memory(self) -> Option<(&'static dyn BotMemory, AnyGame)> {
        Some((self.bot.memory(self.rules)?, self.rules))
    }
}

/// One of the brains that a bot has had. A later brain has a higher number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "(Scope, u64)", try_from = "(Scope, u64)")]
pub(crate) struct BrainId {
    pub bot: BotKey,
    pub number: u64,
}

impl From<BrainId> for (Scope, u64) {
    fn from(brain: BrainId) -> Self {
        (Scope::Key(brain.bot), brain.number)
    }
}

impl TryFrom<(Scope, u64)> for BrainId {
    type Error = Invalid;

    fn try_from((scope, number): (Scope, u64)) -> Result<Self, Self::Error> {
        if let Scope::Key(bot) = scope { Ok(Self { bot, number }) } else { Err(Invalid) }
    }
}

/// What a reset or an import is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Scope {
    All,
    Bot(BotName),
    Key(BotKey),
    /// With the other topics of its [family](Topic::family).
    Topic(Topic),
}

impl Scope {
    pub fn covers(self, other: Self) -> bool {
        match (self, other) {
            (Self::All, _) => true,
            (Self::Bot(bot), Self::Key(key)) => key.bot == bot,
            (Self::Topic(one), Self::Topic(other)) => one.family() == other.family(),
            _ => self == other,
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.covers(other) || other.covers(self)
    }

    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once('/') {
            Some(("notes", topic)) => Self::Topic(Topic::from_word(topic).ok()?),
            Some((bot, rules)) => {
                Self::Key(BotKey { bot: read_bot(bot).ok()?, rules: read_rules(rules).ok()? })
            }
            None if text == "all" => Self::All,
            None => Self::Bot(read_bot(text).ok()?),
        })
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.write_str("all"),
            Self::Bot(bot) => f.write_str(write_bot(*bot)),
            Self::Key(key) => write!(f, "{}/{}", write_bot(key.bot), write_rules(key.rules)),
            Self::Topic(topic) => write!(f, "notes/{}", topic.word()),
        }
    }
}

impl From<Scope> for String {
    fn from(scope: Scope) -> Self {
        scope.to_string()
    }
}

impl TryFrom<String> for Scope {
    type Error = Invalid;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or(Invalid)
    }
}
