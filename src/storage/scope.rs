//! Names for pieces of what is saved.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::format::{FormatVersion, read_bot, read_rules, write_bot, write_rules};
use super::records::NoteTopic;
use crate::bot::Learning;
use crate::catalogue::AnyGame;
use crate::opponents::BotMemory;
use crate::session::BotName;
use crate::util::Keyword;

/// One bot under one set of rules. Each part is stored, and can be damaged, on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct BotKey {
    pub bot: BotName,
    pub rules: AnyGame,
}

impl BotKey {
    /// Whether this bot could have learned that under these rules.
    pub(super) fn can_hold(self, learning: &Learning) -> bool {
        self.memory().map_or(learning.is_blank(), |(memory, rules)| memory.can_hold(rules, learning))
    }

    /// What this bot keeps between these games, if anything.
    pub fn memory(self) -> Option<(&'static dyn BotMemory, AnyGame)> {
        Some((self.bot.memory(self.rules)?, self.rules))
    }
}

/// What a reset or an import replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Scope {
    All,
    Bot(BotName),
    Key(BotKey),
    Topic(NoteTopic),
}

impl Scope {
    pub fn covers(self, other: Self) -> bool {
        match (self, other) {
            (Self::All, _) => true,
            (Self::Bot(bot), Self::Key(part)) => part.bot == bot,
            _ => self == other,
        }
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.covers(other) || other.covers(self)
    }

    /// The era that holds its data: for a part, the oldest that can.
    pub(super) fn version(self) -> FormatVersion {
        match self {
            Self::Key(_) if self.is_in_first_format() => FormatVersion::First,
            Self::All | Self::Bot(_) | Self::Key(_) | Self::Topic(_) => FormatVersion::LATEST,
        }
    }

    /// How an era's keys name it, if that era can hold any of it.
    pub(super) fn spelling(self, version: FormatVersion) -> Option<String> {
        let is_held = match version {
            FormatVersion::First => self.is_in_first_format(),
            FormatVersion::Second => self.version() == version,
        };
        is_held.then(|| self.to_string())
    }

    /// The first release stored its six bots under its own prefix, and they have stayed there.
    fn is_in_first_format(self) -> bool {
        match self {
            Self::All => true,
            Self::Bot(bot) | Self::Key(BotKey { bot, .. }) => bot != BotName::Reader,
            Self::Topic(_) => false,
        }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once('/') {
            Some(("notes", topic)) => Self::Topic(NoteTopic::from_word(topic).ok()?),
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
            Self::Key(part) => write!(f, "{}/{}", write_bot(part.bot), write_rules(part.rules)),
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
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("this is not a bot, or a bot and its rules")
    }
}
