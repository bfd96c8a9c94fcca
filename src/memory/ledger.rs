//! Reads storage, and works out what its entries add up to and which are no longer needed.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::entry::decode;
use super::key::{Key, Kind, checksum};
use super::knowledge::order_by;
use super::{Change, Fault, Knowledge, Memories, PREFIX, Part, Scope, Storage, games};

/// How many finished games a base names, in case another tab still has one of them open.
const GAMES_REMEMBERED: usize = 100;

#[derive(Clone)]
pub(super) struct Entry {
    pub key: Key,
    pub change: Rc<Change>,
}

/// One look at storage.
#[derive(Default)]
pub(super) struct Ledger {
    /// Keys that are never changed or removed, except when the person asks.
    pub unreadable: Vec<(String, Fault)>,
    /// Each part's base, if it has one, and then its changes in order.
    pub live: FxHashMap<Part, Vec<Entry>>,
    /// Entries that a newer base or a reset has replaced.
    pub obsolete: Vec<Key>,
    /// Replacements that are not committed: their resets and bases, and last their markers.
    pub uncommitted: Vec<Key>,
    pub resets: Vec<Key>,
    pub newest_stamp: u64,
    /// The characters that our keys and values take.
    pub size: usize,
    /// Values by key, so that big ones are unpacked once.
    parsed: FxHashMap<String, Rc<Change>>,
}

impl Ledger {
    pub fn read(storage: &dyn Storage, earlier: &Self) -> Self {
        let (mut ledger, mut entries) = (Self::default(), Vec::new());
        for name in storage.keys().into_iter().filter(|name| name.starts_with(PREFIX)) {
            let Some(value) = storage.get(&name) else { continue };
            ledger.size += name.len() + value.len();
            if let Some(entry) = earlier.parse(&name, &value) {
                ledger.newest_stamp = ledger.newest_stamp.max(entry.key.stamp);
                ledger.parsed.insert(name, entry.change.clone());
                entries.push(entry);
            } else if !games::is_readable(&name, &value) {
                ledger.unreadable.push((name, Fault::of(&value)));
            }
        }
        let order =
            order_by(entries.iter().map(|entry| format!("{:016}/{}", entry.key.stamp, entry.key.checksum)));
        ledger.classify(order.into_iter().map(|index| entries[index].clone()).collect());
        ledger
    }

    fn parse(&self, name: &str, value: &str) -> Option<Entry> {
        let key = Key::parse(name).filter(|key| key.checksum == checksum(value))?;
        let fits =
            |change: &Change| !matches!(key.scope, Scope::Part(part) if !part.can_hold(&change.learning));
        let change = self.parsed.get(name).cloned().or_else(|| decode(value).filter(fits).map(Rc::new))?;
        Some(Entry { key, change })
    }

    /// The entries come oldest first.
    fn classify(&mut self, mut entries: Vec<Entry>) {
        let markers: Vec<Key> =
            entries.iter().map(|entry| entry.key).filter(|key| key.kind == Kind::Pending).collect();
        entries.retain(|Entry { key, .. }| {
            let pending = key.kind != Kind::Change && markers.iter().any(|marker| marker.stamp == key.stamp);
            if pending && key.kind != Kind::Pending {
                self.uncommitted.push(*key);
            }
            !pending
        });
        self.uncommitted.extend(markers);

        for key in entries.iter().rev().map(|entry| entry.key).filter(|key| key.kind == Kind::Reset) {
            let covered = self.resets.iter().any(|newer| newer.scope.covers(key.scope));
            if covered { &mut self.obsolete } else { &mut self.resets }.push(key);
        }

        for entry in entries.into_iter().filter(|entry| entry.key.kind != Kind::Reset) {
            let (key, epoch) = (entry.key, self.epoch(entry.key.scope));
            let Scope::Part(part) = key.scope else { continue };
            let live = self.live.entry(part).or_default();
            let void = match key.kind {
                Kind::Base => key.stamp < epoch,
                _ => {
                    entry.change.epoch < epoch
                        || live
                            .first()
                            .is_some_and(|first| first.key.kind == Kind::Base && first.key.stamp == key.stamp)
                }
            };
            if void {
                self.obsolete.push(key);
                continue;
            }
            if key.kind == Kind::Base {
                self.obsolete.extend(live.drain(..).map(|older| older.key));
            }
            live.push(entry);
        }
    }

    /// The stamp of the latest reset of all this scope, or 0.
    pub fn epoch(&self, scope: Scope) -> u64 {
        self.resets
            .iter()
            .filter(|reset| reset.scope.covers(scope))
            .map(|reset| reset.stamp)
            .max()
            .unwrap_or(0)
    }

    pub fn memories(&self) -> Memories {
        let mut memories = Memories::default();
        for (&part, entries) in &self.live {
            memories.set(part, sum(entries).0);
        }
        memories
    }
}

/// What a part's entries add up to, and the latest games that they count.
pub(super) fn sum(entries: &[Entry]) -> (Knowledge, Vec<u64>) {
    let (mut knowledge, mut games) = (Knowledge::default(), Vec::new());
    for Entry { change, .. } in entries {
        if !change.games.iter().any(|game| games.contains(game)) {
            knowledge.apply(change);
            games.extend(&change.games);
        }
    }
    games.drain(..games.len().saturating_sub(GAMES_REMEMBERED));
    (knowledge, games)
}
