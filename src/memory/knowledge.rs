//! What is remembered, apart from how it is stored.

use crate::catalogue::{Rules, with_game};
use crate::roster::BotName;
use std::fmt;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Change;
use crate::bot::Learning;
use crate::game::{Game, Keyword};

/// One bot under one set of rules. Each part is stored, and can be damaged, on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Part {
    pub bot: BotName,
    pub rules: Rules,
}

/// What a reset or an import replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    All,
    Bot(BotName),
    Part(Part),
}

impl Scope {
    pub fn covers(self, other: Self) -> bool {
        match (self, other) {
            (Self::All, _) => true,
            (Self::Bot(bot), Self::Part(part)) => part.bot == bot,
            _ => self == other,
        }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once('/') {
            Some((bot, rules)) => {
                Self::Part(Part { bot: BotName::from_word(bot).ok()?, rules: rules.parse().ok()? })
            }
            None if text == "all" => Self::All,
            None => Self::Bot(BotName::from_word(text).ok()?),
        })
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.write_str("all"),
            Self::Bot(bot) => f.write_str(bot.word()),
            Self::Part(part) => write!(f, "{}/{}", part.bot.word(), part.rules),
        }
    }
}

/// The person's results against a bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

impl Record {
    pub fn of_game(margin: i32) -> Self {
        Self { won: (margin > 0).into(), lost: (margin < 0).into(), drawn: (margin == 0).into() }
    }

    fn combine(self, other: Self, operation: fn(u32, u32) -> u32) -> Self {
        Self {
            won: operation(self.won, other.won),
            lost: operation(self.lost, other.lost),
            drawn: operation(self.drawn, other.drawn),
        }
    }

    pub fn games(self) -> u32 {
        self.won.saturating_add(self.lost).saturating_add(self.drawn)
    }

    /// `You won 9, Learner won 15`.
    pub fn describe(self, bot: BotName) -> String {
        let draws = if self.drawn > 0 { format!(", {} drawn", self.drawn) } else { String::new() };
        format!("You won {}, {} won {}{draws}", self.won, bot.title(), self.lost)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Knowledge {
    pub record: Record,
    /// The games or lessons that it has learned from.
    pub trained: u32,
    /// A frozen bot plays without learning.
    pub frozen: bool,
    pub learning: Learning,
}

impl Knowledge {
    pub fn apply(&mut self, change: &Change) {
        if change.forget {
            (self.trained, self.learning) = Default::default();
        }
        self.record = self.record.combine(change.record, u32::saturating_add);
        self.trained = self.trained.saturating_add(change.trained);
        self.frozen = change.frozen.unwrap_or(self.frozen);
        self.learning.absorb(&change.learning);
    }

    /// The change that leads here from `earlier`.
    pub(super) fn since(&self, earlier: &Self) -> Change {
        let networks =
            self.learning.networks.clone().filter(|_| self.learning.networks != earlier.learning.networks);
        Change {
            record: self.record.combine(earlier.record, u32::saturating_sub),
            trained: self.trained.saturating_sub(earlier.trained),
            frozen: Some(self.frozen).filter(|&frozen| frozen != earlier.frozen),
            learning: Learning {
                tallies: Rc::new(self.learning.tallies.since(&earlier.learning.tallies)),
                networks,
            },
            ..Change::default()
        }
    }
}

impl Part {
    /// Whether this bot could have learned that under these rules.
    pub(super) fn can_hold(self, learning: &Learning) -> bool {
        self.bot
            .character()
            .memory()
            .map_or(learning.is_blank(), |memory| memory.can_hold(self.rules, learning))
    }
}

/// Every part about which there is anything to remember.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Memories(FxHashMap<Part, Knowledge>);

impl Memories {
    pub fn get(&self, part: Part) -> Knowledge {
        self.0.get(&part).cloned().unwrap_or_default()
    }

    pub fn set(&mut self, part: Part, knowledge: Knowledge) {
        if knowledge == Knowledge::default() {
            self.0.remove(&part);
        } else {
            self.0.insert(part, knowledge);
        }
    }

    pub fn apply(&mut self, part: Part, change: &Change) {
        let mut knowledge = self.0.remove(&part).unwrap_or_default();
        knowledge.apply(change);
        self.set(part, knowledge);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn within(&self, scope: Scope) -> Self {
        let mut within = self.clone();
        within.0.retain(|&part, _| scope.covers(Scope::Part(part)));
        within
    }

    /// In a fixed order: by rules, then from the gentlest bot up.
    pub fn sorted(&self) -> Vec<(Part, &Knowledge)> {
        let parts: Vec<_> = self.0.iter().map(|(&part, knowledge)| (part, knowledge)).collect();
        let names = parts.iter().map(|(part, _)| format!("{}/{}", part.rules, part.bot as u8));
        order_by(names).into_iter().map(|index| parts[index]).collect()
    }
}

/// The indices of the names in sorted order. Sharing one sort routine keeps the page small.
pub(super) fn order_by(names: impl Iterator<Item = String>) -> Vec<usize> {
    let mut named: Vec<(String, usize)> = names.zip(0..).collect();
    named.sort_unstable();
    named.into_iter().map(|(_, index)| index).collect()
}
