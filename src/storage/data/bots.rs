//! What the bots have learned, and the person's record against them.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::scope::{BotKey, Scope};
use crate::bot::Learning;
use crate::session::BotName;
use crate::storage::format::{Change, WinRecord};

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

/// Every bot about which there is anything to remember.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct AllBotData(FxHashMap<BotKey, BotData>);

impl AllBotData {
    pub fn get(&self, key: BotKey) -> BotData {
        self.0.get(&key).cloned().unwrap_or_default()
    }

    pub fn set(&mut self, key: BotKey, data: BotData) {
        if data == BotData::default() {
            self.0.remove(&key);
        } else {
            self.0.insert(key, data);
        }
    }

    pub fn apply(&mut self, key: BotKey, change: &Change) {
        let mut data = self.0.remove(&key).unwrap_or_default();
        data.apply(change);
        self.set(key, data);
    }

    /// Against every bot together.
    pub fn record(&self) -> WinRecord {
        self.0.values().fold(WinRecord::default(), |sum, data| sum.plus(data.record))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn within(&self, scope: Scope) -> Self {
        let mut within = self.clone();
        within.0.retain(|&key, _| scope.covers(Scope::Key(key)));
        within
    }

    pub fn keys(&self) -> impl Iterator<Item = BotKey> {
        self.0.keys().copied()
    }

    /// In a fixed order: by rules, with numbers in order of size, and then by bot.
    pub fn sorted(&self) -> Vec<(BotKey, &BotData)> {
        let keys = self.0.iter().map(|(&key, data)| (key, data));
        keys.sorted_by_cached_key(|(key, _)| (padded(&key.rules.to_string()), key.bot)).collect()
    }
}

/// Text that sorts a pile of 9 before one of 20.
fn padded(link: &str) -> String {
    let pad = |piece: &str| {
        piece.parse::<u32>().map_or_else(|_| format!("{piece} "), |number| format!("{number:010} "))
    };
    link.split(['=', '&', ',']).map(pad).collect()
}
