//! What an action took out and what it put in. It is a difference, so it can be reversed on top of
//! whatever has happened since.

use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::bot::Learning;
use crate::storage::data::{BotData, BotKey, Note, NoteRef, Scope};
use crate::storage::format::WinRecord;
use crate::storage::log::{PendingWrite, StoredItem};

/// How one bot's data changed. Only the difference between the two tallies matters, so only that is kept.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct BotDiff {
    pub key: BotKey,
    pub from: BotData,
    pub to: BotData,
    /// The games that the bot had counted, which must still count once when it is restored.
    pub games: Vec<u64>,
}

impl BotDiff {
    pub fn new(key: BotKey, mut from: BotData, mut to: BotData, games: Vec<u64>) -> Self {
        to.learning.tallies = Rc::new(to.learning.tallies.since(&from.learning.tallies));
        from.learning.tallies = Rc::default();
        Self { key, from, to, games }
    }

    /// Leaves out all but the change to the record.
    pub fn confine_to_record(&mut self) {
        for data in [&mut self.from, &mut self.to] {
            *data = BotData { record: data.record, ..BotData::default() };
        }
    }

    /// Whether the bot has had a third network since. That one stays, with its own count.
    pub fn is_overtaken(&self, present: &BotData) -> bool {
        let networks = &present.learning.networks;
        networks.is_some() && *networks != self.to.learning.networks
    }

    /// The present, less this difference.
    pub fn taken_from(&self, present: &BotData) -> BotData {
        let Self { from, to, .. } = self;
        let record = record_moved(present.record, to.record, from.record);
        let frozen = if from.frozen == to.frozen { present.frozen } else { from.frozen };
        if self.is_overtaken(present) {
            return BotData { record, frozen, ..present.clone() };
        }
        let mut learning = Learning { networks: from.learning.networks.clone(), ..present.learning.clone() };
        learning.absorb(&Learning::of_tallies(from.learning.tallies.since(&to.learning.tallies)));
        BotData { record, trained: moved(present.trained, to.trained, from.trained), frozen, learning }
    }

    /// Adds a later difference of the same bot, with the same network in between.
    fn extend(&mut self, later: &Self) {
        Rc::make_mut(&mut self.to.learning.tallies).add_all(&later.to.learning.tallies);
        self.to.learning.networks.clone_from(&later.to.learning.networks);
        self.to.trained = moved(self.to.trained, later.from.trained, later.to.trained);
        self.to.record = record_moved(self.to.record, later.from.record, later.to.record);
    }
}

/// A count that has moved as far as from `start` to `end`.
fn moved(count: u32, start: u32, end: u32) -> u32 {
    if end > start { count.saturating_add(end - start) } else { count.saturating_sub(start - end) }
}

fn record_moved(record: WinRecord, start: WinRecord, end: WinRecord) -> WinRecord {
    WinRecord {
        won: moved(record.won, start.won, end.won),
        lost: moved(record.lost, start.lost, end.lost),
        drawn: moved(record.drawn, start.drawn, end.drawn),
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Diff {
    pub bots: Vec<BotDiff>,
    pub removed: Vec<Note>,
    pub added: Vec<NoteRef>,
    pub unreadable_removed: Vec<StoredItem>,
    pub unreadable_added: Vec<StoredItem>,
    /// What went without ever having been stored. It comes back as it was: waiting for room.
    pub unsaved: Vec<PendingWrite>,
    /// Other finished games that were waiting for room, and may have taken what the action freed.
    pub waiting: Vec<u64>,
}

impl Diff {
    /// The bots, and the subjects of the notes, that it touches.
    pub fn subjects(&self) -> Vec<Scope> {
        (self.bots.iter().map(|bot| Scope::Key(bot.key)))
            .chain(self.removed.iter().map(Note::subject))
            .chain(self.added.iter().map(|note| note.0))
            .chain(self.unsaved.iter().map(PendingWrite::subject))
            .unique()
            .collect()
    }

    pub fn confine_to(&mut self, subjects: &[Scope]) {
        self.bots.retain(|bot| subjects.contains(&Scope::Key(bot.key)));
        self.removed.retain(|note| subjects.contains(&note.subject()));
        self.added.retain(|note| subjects.contains(&note.0));
        self.unsaved.retain(|write| subjects.contains(&write.subject()));
    }

    /// Adds a later instalment of the same training run.
    pub fn extend(&mut self, later: Self) {
        for bot in later.bots {
            match self.bots.iter_mut().find(|earlier| earlier.key == bot.key) {
                Some(earlier) => earlier.extend(&bot),
                None => self.bots.push(bot),
            }
        }
    }
}
