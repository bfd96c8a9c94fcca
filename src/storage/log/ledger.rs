//! Works out what the entries add up to, and which of them are no longer needed.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::storage::data::{AllBotData, BotData, BotKey, Scope};
use crate::storage::format::{Change, KeyKind, KeyPrefix, LogKey, Unreadable, checksum, decode};

/// How many finished games a base names, in case another tab still has one of them open.
const GAMES_REMEMBERED: usize = 100;

/// A base, a change or a mark.
pub(crate) struct LogEntry {
    pub key: LogKey,
    pub scope: Scope,
    pub change: Change,
    /// The characters of its value.
    pub size: usize,
}

impl LogEntry {
    pub fn read(key: LogKey, value: &str) -> Result<Self, Unreadable> {
        let fault = || Unreadable::of(key.prefix, value);
        if key.checksum != checksum(value) {
            return Err(fault());
        }
        let change: Change = decode(key.prefix, value).ok_or_else(fault)?;
        let scope = match (Scope::parse(&key.subject), key.prefix) {
            (Some(scope), _) => scope,
            (None, KeyPrefix::First) => return Err(Unreadable::Damaged),
            // A bot or a game that came after this release.
            (None, KeyPrefix::Second) => return Err(Unreadable::Newer),
        };
        let is_sound = match scope {
            Scope::Key(bot) => scope.prefix() == key.prefix && bot.can_hold(&change.learning),
            Scope::All | Scope::Bots | Scope::Bot(_) | Scope::Topic(_) => {
                matches!(key.kind, KeyKind::Reset | KeyKind::Pending)
            }
        };
        is_sound.then_some(Self { key, scope, change, size: value.len() }).ok_or(Unreadable::Damaged)
    }
}

/// Some of one bot's entries, and their sum.
#[derive(Default)]
pub(crate) struct BotSum {
    /// Its base, if it has one, and then its changes in order.
    pub entries: Vec<Rc<LogEntry>>,
    pub data: BotData,
    /// The latest games that they count.
    pub games: Vec<u64>,
}

impl BotSum {
    /// Sums these entries, starting from the present sum if they only add to it.
    pub fn brought_up_to(self, entries: &[Rc<LogEntry>]) -> Self {
        let shared = self.entries.iter().zip(entries).take_while(|(old, new)| Rc::ptr_eq(old, new)).count();
        let mut sum = if shared == self.entries.len() { self } else { Self::default() };
        for entry in &entries[sum.entries.len()..] {
            if !sum.counts_any(&entry.change) {
                sum.data.apply(&entry.change);
                sum.games.extend(&entry.change.games);
            }
            sum.entries.push(entry.clone());
        }
        sum
    }

    pub fn counts_any(&self, change: &Change) -> bool {
        change.games.iter().any(|game| self.games.contains(game))
    }
}

/// The last of these games, as many as a base names.
pub(crate) fn latest_games(games: &[u64]) -> Vec<u64> {
    games[games.len().saturating_sub(GAMES_REMEMBERED)..].to_vec()
}

#[derive(Default)]
pub(crate) struct Ledger {
    pub sums: FxHashMap<BotKey, BotSum>,
    /// Entries that a newer base or a reset has replaced.
    pub obsolete: Vec<LogKey>,
    /// Entries that are still being written, or never were finished.
    pub uncommitted: Vec<LogKey>,
    /// The marks that say so.
    pub pending: Vec<LogKey>,
    pub resets: Vec<Rc<LogEntry>>,
}

impl Ledger {
    /// `earlier` lends its sums, so that one more game costs one more addition.
    pub fn new(mut entries: Vec<Rc<LogEntry>>, mut earlier: Self) -> Self {
        entries.sort_by_key(|entry| (entry.key.stamp, entry.key.checksum));
        let mut ledger = Self::default();
        let of_kind = |kind| entries.iter().filter(move |entry| entry.key.kind == kind);
        ledger.pending = of_kind(KeyKind::Pending).map(|entry| entry.key.clone()).collect();
        of_kind(KeyKind::Reset).rev().for_each(|reset| ledger.enter_reset(reset));

        let mut live = FxHashMap::<BotKey, Vec<_>>::default();
        for entry in &entries {
            if let (KeyKind::Base | KeyKind::Change, Scope::Key(bot)) = (entry.key.kind, entry.scope) {
                ledger.enter(entry, live.entry(bot).or_default());
            }
        }
        for (bot, entries) in live {
            let sum = earlier.sums.remove(&bot).unwrap_or_default();
            ledger.sums.insert(bot, sum.brought_up_to(&entries));
        }
        ledger
    }

    /// Resets come newest first.
    fn enter_reset(&mut self, reset: &Rc<LogEntry>) {
        if self.is_pending(reset.key.stamp) {
            self.uncommitted.push(reset.key.clone());
        } else if self.epoch_in(reset.key.prefix, reset.scope) > 0 {
            self.obsolete.push(reset.key.clone());
        } else {
            self.resets.push(reset.clone());
        }
    }

    /// Bases and changes come oldest first.
    fn enter(&mut self, entry: &Rc<LogEntry>, live: &mut Vec<Rc<LogEntry>>) {
        let key = &entry.key;
        let epoch = self.epoch_in(key.prefix, entry.scope);
        let is_folded =
            live.first().is_some_and(|first| first.key.kind == KeyKind::Base && first.key.stamp == key.stamp);
        match key.kind {
            _ if self.is_pending(key.stamp) => self.uncommitted.push(key.clone()),
            KeyKind::Base if key.stamp >= epoch => {
                self.obsolete.extend(live.drain(..).map(|older| older.key.clone()));
                live.push(entry.clone());
            }
            KeyKind::Change if entry.change.epoch >= epoch && !is_folded => live.push(entry.clone()),
            _ => self.obsolete.push(key.clone()),
        }
    }

    pub fn is_pending(&self, stamp: u64) -> bool {
        self.pending.iter().any(|mark| mark.stamp == stamp)
    }

    /// The stamp of the latest reset of all this scope, or 0.
    pub fn epoch(&self, scope: Scope) -> u64 {
        self.epoch_in(scope.prefix(), scope)
    }

    fn epoch_in(&self, prefix: KeyPrefix, scope: Scope) -> u64 {
        let latest = self.resets.iter().find(|reset| reset.key.prefix == prefix && reset.scope.covers(scope));
        latest.map_or(0, |reset| reset.key.stamp)
    }

    pub fn games(&self, bot: BotKey) -> &[u64] {
        self.sums.get(&bot).map_or(&[], |sum| &sum.games)
    }

    /// The keys of a bot's base and changes.
    pub fn keys(&self, bot: BotKey) -> impl Iterator<Item = String> {
        self.sums.get(&bot).into_iter().flat_map(|sum| &sum.entries).map(|entry| entry.key.to_string())
    }

    pub fn bots(&self) -> AllBotData {
        let mut bots = AllBotData::default();
        for (&bot, sum) in &self.sums {
            bots.set(bot, sum.data.clone());
        }
        bots
    }
}
