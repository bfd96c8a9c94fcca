//! What is remembered, apart from how it is stored.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::bot::Learning;
use crate::session::BotName;
use crate::storage::format::Change;
use crate::storage::scope::{BotKey, Scope};

/// The person's results against a bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WinRecord {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

impl WinRecord {
    pub fn of_game(margin: i32) -> Self {
        Self { won: (margin > 0).into(), lost: (margin < 0).into(), drawn: (margin == 0).into() }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            won: self.won.saturating_add(other.won),
            lost: self.lost.saturating_add(other.lost),
            drawn: self.drawn.saturating_add(other.drawn),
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BotData {
    pub record: WinRecord,
    /// The games or lessons that it has learned from.
    pub trained: u32,
    /// A frozen bot plays without learning.
    pub frozen: bool,
    pub learning: Learning,
}

impl BotData {
    pub fn apply(&mut self, change: &Change) {
        if change.forget {
            self.trained = 0;
            self.learning = Learning::default();
        }
        self.record = self.record.plus(change.record);
        self.trained = self.trained.saturating_add(change.trained);
        self.frozen = change.frozen.unwrap_or(self.frozen);
        self.learning.absorb(&change.learning);
    }

    /// The change that leads here from nothing, and counts these games.
    pub fn as_base(&self, games: Vec<u64>) -> Change {
        let Self { record, trained, frozen, learning } = self.clone();
        Change { games, record, trained, frozen: frozen.then_some(true), learning, ..Change::default() }
    }
}

/// Every part about which there is anything to remember.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct AllBotData(FxHashMap<BotKey, BotData>);

impl AllBotData {
    pub fn get(&self, part: BotKey) -> BotData {
        self.0.get(&part).cloned().unwrap_or_default()
    }

    pub fn set(&mut self, part: BotKey, knowledge: BotData) {
        if knowledge == BotData::default() {
            self.0.remove(&part);
        } else {
            self.0.insert(part, knowledge);
        }
    }

    pub fn apply(&mut self, part: BotKey, change: &Change) {
        let mut knowledge = self.0.remove(&part).unwrap_or_default();
        knowledge.apply(change);
        self.set(part, knowledge);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn within(&self, scope: Scope) -> Self {
        let mut within = self.clone();
        within.0.retain(|&part, _| scope.covers(Scope::Key(part)));
        within
    }

    pub fn parts(&self) -> impl Iterator<Item = BotKey> {
        self.0.keys().copied()
    }

    /// In a fixed order: by rules, with numbers in order of size, and then from the gentlest bot up.
    pub fn sorted(&self) -> Vec<(BotKey, &BotData)> {
        let parts = self.0.iter().map(|(&part, knowledge)| (part, knowledge));
        parts.sorted_by_cached_key(|(part, _)| (padded(&part.rules.to_string()), part.bot)).collect()
    }
}

/// Text that sorts a pile of 9 before one of 20.
fn padded(link: &str) -> String {
    let pad = |piece: &str| {
        piece.parse::<u32>().map_or_else(|_| format!("{piece} "), |number| format!("{number:010} "))
    };
    link.split(['=', '&', ',']).map(pad).collect()
}
