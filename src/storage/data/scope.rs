//! Names for pieces of what is saved.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::bot::Learning;
use crate::catalogue::AnyGame;
use crate::opponents::BotMemory;
use crate::session::BotName;
use crate::storage::format::{KeyPrefix, NoteTopic, read_bot, read_rules, write_bot, write_rules};
use crate::util::Keyword;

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

/// What a reset or an import replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Scope {
    All,
    /// Every bot's data, and what each recalls.
    Bots,
    Bot(BotName),
    Key(BotKey),
    Topic(NoteTopic),
}

impl Scope {
    pub fn covers(self, other: Self) -> bool {
        match (self, other) {
            (Self::All, _)
            | (Self::Bots, Self::Bot(_) | Self::Key(_) | Self::Topic(NoteTopic::FreshStart)) => true,
            (Self::Bot(bot), Self::Key(key)) => key.bot == bot,
            (Self::Topic(one), Self::Topic(other)) if one.title().is_some() => one.title() == other.title(),
            _ => self == other,
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.covers(other) || other.covers(self)
    }

    /// Where its data is stored. The first release's bots and games have stayed under its prefix.
    pub fn prefix(self) -> KeyPrefix {
        match self {
            Self::Key(BotKey { bot, rules: AnyGame::Femto(_) | AnyGame::Matchsticks(_) })
                if bot != BotName::Reader =>
            {
                KeyPrefix::First
            }
            _ => KeyPrefix::Second,
        }
    }

    /// How keys name it, under each prefix that can hold any of it.
    pub fn spellings(self) -> Vec<(KeyPrefix, String)> {
        let mut spellings = vec![(self.prefix(), self.to_string())];
        match self {
            Self::All | Self::Bots => spellings.push((KeyPrefix::First, Self::All.to_string())),
            Self::Bot(bot) if bot != BotName::Reader => spellings.push((KeyPrefix::First, self.to_string())),
            Self::Bot(_) | Self::Key(_) | Self::Topic(_) => {}
        }
        spellings
    }

    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once('/') {
            Some(("notes", topic)) => Self::Topic(NoteTopic::from_word(topic).ok()?),
            Some((bot, rules)) => {
                Self::Key(BotKey { bot: read_bot(bot).ok()?, rules: read_rules(rules).ok()? })
            }
            None if text == "all" => Self::All,
            None if text == "bots" => Self::Bots,
            None => Self::Bot(read_bot(text).ok()?),
        })
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.write_str("all"),
            Self::Bots => f.write_str("bots"),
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
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("this is not a bot, or a bot and its rules")
    }
}
