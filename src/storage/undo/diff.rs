//! What a deed took out and what it put in. It is a difference, so it can be reversed on top of
//! whatever has happened since.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::bot::Learning;
use crate::session::GameRecord;
use crate::storage::format::stored_games;
use crate::storage::records::{BotData, Note, WinRecord};
use crate::storage::scope::{BotKey, Scope};
use crate::storage::store::PendingWrite;
use crate::storage::transfer::Export;

/// One part's move. Only the difference between the two tallies matters, so only that is kept.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct BotDiff {
    pub part: BotKey,
    pub from: BotData,
    pub to: BotData,
    /// The games that the part counted, which must still count once when it is restored.
    pub games: Vec<u64>,
}

impl BotDiff {
    fn new(part: BotKey, mut from: BotData, mut to: BotData, games: Vec<u64>) -> Self {
        to.learning.tallies = Rc::new(to.learning.tallies.since(&from.learning.tallies));
        from.learning.tallies = Rc::default();
        Self { part, from, to, games }
    }

    /// Whether the part has had a third network since. That one stays, with its own count.
    pub fn is_overtaken(&self, present: &BotData) -> bool {
        let networks = &present.learning.networks;
        networks.is_some() && *networks != self.to.learning.networks
    }

    /// The present, less this shift.
    pub fn taken_from(&self, present: &BotData) -> BotData {
        let Self { from, to, .. } = self;
        let count = |of: fn(&BotData) -> u32| moved(of(present), of(to), of(from));
        let record = WinRecord {
            won: count(|each| each.record.won),
            lost: count(|each| each.record.lost),
            drawn: count(|each| each.record.drawn),
        };
        let frozen = if from.frozen == to.frozen { present.frozen } else { from.frozen };
        if self.is_overtaken(present) {
            return BotData { record, frozen, ..present.clone() };
        }
        let mut learning = Learning { networks: from.learning.networks.clone(), ..present.learning.clone() };
        learning.absorb(&Learning::of_tallies(from.learning.tallies.since(&to.learning.tallies)));
        BotData { record, trained: count(|each| each.trained), frozen, learning }
    }

    /// Adds a later shift of the same part, with the same network in between.
    fn extend(&mut self, later: &Self) {
        Rc::make_mut(&mut self.to.learning.tallies).add_all(&later.to.learning.tallies);
        self.to.learning.networks.clone_from(&later.to.learning.networks);
        self.to.trained = moved(self.to.trained, later.from.trained, later.to.trained);
    }
}

/// A count that has moved as far as from `start` to `end`.
fn moved(count: u32, start: u32, end: u32) -> u32 {
    if end > start { count.saturating_add(end - start) } else { count.saturating_sub(start - end) }
}

/// All that is swapped whole.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct DiffItems {
    pub notes: Vec<Note>,
    #[serde(with = "stored_games")]
    pub games: Vec<GameRecord>,
    pub unreadable: Vec<(String, String)>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Diff {
    pub bot_diffs: Vec<BotDiff>,
    pub went: DiffItems,
    pub came: DiffItems,
    /// What went without ever having been stored. It comes back as it was: waiting for room.
    pub unsaved: Vec<PendingWrite>,
    /// Other finished games that were waiting for room, and may have taken what the deed freed.
    pub waiting: Vec<u64>,
}

impl Diff {
    /// `counted` gives the games that a part counted before.
    pub fn between(before: &Export, after: &Export, counted: &dyn Fn(BotKey) -> Vec<u64>) -> Self {
        let added = after.memories.parts().filter(|&part| before.memories.get(part) == BotData::default());
        let bot_diff = |part| {
            let (from, to) = (before.memories.get(part), after.memories.get(part));
            (from != to).then(|| BotDiff::new(part, from, to, counted(part)))
        };
        let only_in = |one: &Export, other: &Export| {
            let others: FxHashMap<_, _> =
                other.notes.iter().map(|note| ((note.topic(), note.id()), note)).collect();
            let notes =
                one.notes.iter().filter(|&note| others.get(&(note.topic(), note.id())) != Some(&note));
            let games = one.games.iter().filter(|game| !other.games.contains(game));
            DiffItems {
                notes: notes.cloned().collect(),
                games: games.cloned().collect(),
                unreadable: Vec::new(),
            }
        };
        Self {
            bot_diffs: before.memories.parts().chain(added).filter_map(bot_diff).collect(),
            went: only_in(before, after),
            came: only_in(after, before),
            ..Self::default()
        }
    }

    /// The parts, and the subjects of the notes, that it touches.
    pub fn subjects(&self) -> Vec<Scope> {
        let mut subjects: Vec<_> = self.bot_diffs.iter().map(|bot_diff| Scope::Key(bot_diff.part)).collect();
        let notes = self.went.notes.iter().chain(&self.came.notes).map(Note::subject);
        for subject in notes.chain(self.unsaved.iter().map(PendingWrite::subject)) {
            if !subjects.contains(&subject) {
                subjects.push(subject);
            }
        }
        subjects
    }

    pub fn confine_to(&mut self, subjects: &[Scope]) {
        self.bot_diffs.retain(|bot_diff| subjects.contains(&Scope::Key(bot_diff.part)));
        self.went.notes.retain(|note| subjects.contains(&note.subject()));
        self.came.notes.retain(|note| subjects.contains(&note.subject()));
        self.unsaved.retain(|draft| subjects.contains(&draft.subject()));
    }

    /// Adds a later instalment of the same training run.
    pub fn extend(&mut self, later: Self) {
        for bot_diff in later.bot_diffs {
            match self.bot_diffs.iter_mut().find(|earlier| earlier.part == bot_diff.part) {
                Some(earlier) => earlier.extend(&bot_diff),
                None => self.bot_diffs.push(bot_diff),
            }
        }
    }
}
