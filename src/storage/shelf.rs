//! The entries of one topic that count: the latest of each keyed record, or each unfinished game once.

use std::collections::hash_map;
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::format::{GameId, Selection, Topic};
use super::journal::Journal;
use super::log::{Entry, Log};
use crate::session::GameRecord;
use crate::util::Ordered;

#[derive(Default)]
pub(super) struct Shelf {
    /// Oldest first.
    pub entries: Vec<Rc<Entry>>,
    pub by_id: FxHashMap<String, Rc<Entry>>,
    /// Those that hold nothing which is not saved elsewhere.
    pub obsolete: Vec<Rc<Entry>>,
}

impl Shelf {
    pub fn new(topic: Topic, log: &Log, hidden: &Selection, journal: &Journal) -> Self {
        let mut shelf = Self::default();
        for entry in log.on(topic).rev().filter(|entry| !hidden.has(&entry.key)) {
            match shelf.by_id.entry(entry.key.id.clone()) {
                hash_map::Entry::Vacant(place) => _ = place.insert(entry.clone()),
                hash_map::Entry::Occupied(mut later) if log.value(later.get()).is_none() => {
                    later.insert(entry.clone());
                }
                hash_map::Entry::Occupied(later) => {
                    shelf.obsolete.extend(entry.yields_to(later.get()).then(|| entry.clone()));
                }
            }
        }
        if topic == Topic::Unfinished {
            shelf.drop_overtaken_games(log, journal);
        }
        let order = |entry: &Rc<Entry>| (entry.key.time, entry.key.place());
        shelf.entries = shelf.by_id.values().cloned().ordered_by(order).collect();
        shelf
    }

    /// Two tabs may have played on from one game in different ways, and then both copies stay.
    fn drop_overtaken_games(&mut self, log: &Log, journal: &Journal) {
        let copies = self.by_id.values().filter_map(|entry| Some((entry.clone(), log.game(entry)?.id)));
        for (id, copies) in copies.map(|(entry, id)| (id, entry)).into_group_map() {
            let finished = journal.with_id(id).map(|listed| &listed.entry);
            let all = copies.iter().chain(finished).collect_vec();
            for copy in &copies {
                let Some(game) = log.game(copy) else { continue };
                let overtakes = |other: &&&Rc<Entry>| {
                    !Rc::ptr_eq(other, copy) && log.game(other).is_some_and(|it| continues(it, game))
                };
                let mut further = all.iter().filter(overtakes).peekable();
                if further.peek().is_some() {
                    self.by_id.remove(&copy.key.id);
                    self.obsolete.extend(further.any(|other| copy.yields_to(other)).then(|| copy.clone()));
                }
            }
        }
    }

    /// The copies of one unfinished game.
    pub fn copies_of(&self, id: u64) -> impl Iterator<Item = &Rc<Entry>> {
        self.entries
            .iter()
            .filter(move |entry| GameId::parse(&entry.key.id).is_some_and(|game| game.id == id))
    }
}

/// Whether `later` is the same game, with at least the same moves.
pub(super) fn continues(later: &GameRecord, earlier: &GameRecord) -> bool {
    let identity = |game: &GameRecord| (game.id, game.setup.rules, game.setup.seed);
    identity(later) == identity(earlier) && later.turns.starts_with(&earlier.turns)
}
