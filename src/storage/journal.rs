//! The finished games, and the record that follows from them. All of it comes from keys, with no game read.

use std::cell::OnceCell;
use std::cmp::Ordering;
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::format::{
    BotKey, BrainId, EntryKey, GameId, Outcome, Selection, Stamp, Topic, Total, Value, WinRecord,
};
use super::log::{Draft, Entry, Log};
use crate::session::{FinishedGame, GameRecord};
use crate::util::Ordered;

/// A game in the journal.
pub(super) struct JournalGame {
    pub entry: Rc<Entry>,
    /// Its own, unless another tab has finished that game differently.
    pub id: u64,
    played: OnceCell<Option<Rc<FinishedGame>>>,
}

impl JournalGame {
    pub fn played(&self, log: &Log) -> Option<&Rc<FinishedGame>> {
        let read = || {
            let played = log.note(&self.entry)?.played()?;
            let renamed = || FinishedGame {
                game: GameRecord { id: self.id, ..played.game.clone() },
                ..(**played).clone()
            };
            Some(if played.game.id == self.id { played.clone() } else { Rc::new(renamed()) })
        };
        self.played.get_or_init(read).as_ref()
    }
}

#[derive(Default)]
pub(super) struct Journal {
    /// Oldest first.
    pub games: Vec<JournalGame>,
    /// Each game's entry, and the fingerprint of its moves.
    by_id: FxHashMap<u64, (Rc<Entry>, u32)>,
    /// Those that are listed under another id than their own.
    forks: Vec<GameId>,
    /// The time and the outcome of each game that counts.
    outcomes: FxHashMap<BotKey, Vec<(u64, Outcome)>>,
    totals: FxHashMap<BotKey, Vec<(u64, Total)>>,
    /// The games that hold a lesson, by stamp. Hidden games are among them, since a lesson stays learned.
    pub lessons: FxHashMap<BrainId, Vec<Rc<Entry>>>,
    /// Second copies of a game.
    pub obsolete: Vec<Rc<Entry>>,
}

impl Journal {
    pub fn new(log: &Log, hidden: &Selection) -> Self {
        let mut journal = Self::default();
        log.on(Topic::Game).for_each(|entry| journal.insert(entry, hidden));
        journal.games = journal.games.ordered_by(|game| (game.entry.key.time, game.id)).collect();
        for entry in log.on(Topic::Total).filter(|entry| !hidden.has(&entry.key)) {
            if let Some((bot, total)) =
                entry.key.bot_key().zip(log.value(entry).and_then(|it| it.total.clone()))
            {
                journal.totals.entry(bot).or_default().push((entry.key.time, total));
            }
        }
        journal
    }

    /// Takes in a game that is later than the rest, or that adds figures to one of them.
    pub fn insert(&mut self, entry: &Rc<Entry>, hidden: &Selection) {
        let key = &entry.key;
        if let Some(brain) = key.brain_id() {
            let lessons = self.lessons.entry(brain).or_default();
            lessons.insert(lessons.partition_point(|other| other.key.stamp <= key.stamp), entry.clone());
        }
        let Some(game) = GameId::parse(&key.id).filter(|_| !hidden.has(key)) else { return };
        let listed = |id| JournalGame { entry: entry.clone(), id, played: OnceCell::new() };
        match self.find(game) {
            None => {
                let id = if self.by_id.contains_key(&game.id) { game.forked() } else { game.id };
                self.forks.extend((id != game.id).then_some(game));
                self.by_id.insert(id, (entry.clone(), game.fingerprint));
                self.games.push(listed(id));
                if let (Some(bot), Some(_)) = (key.bot_key(), key.outcome.result) {
                    self.outcomes.entry(bot).or_default().push((key.time, key.outcome));
                }
            }
            Some(id) if key.has_figures && self.by_id[&id].0.key.stamp == key.stamp => {
                let earlier = self.by_id.insert(id, (entry.clone(), game.fingerprint));
                self.obsolete.extend(earlier.map(|(it, _)| it).filter(|it| it.yields_to(entry)));
                self.games
                    .iter_mut()
                    .rfind(|other| other.id == id)
                    .into_iter()
                    .for_each(|it| *it = listed(id));
            }
            Some(id) if entry.yields_to(&self.by_id[&id].0) => self.obsolete.push(entry.clone()),
            Some(_) => {}
        }
    }

    /// The id under which just this game is listed.
    pub fn find(&self, game: GameId) -> Option<u64> {
        let is_it =
            |id: &u64| self.by_id.get(id).is_some_and(|&(_, fingerprint)| fingerprint == game.fingerprint);
        [game.id, game.forked()].into_iter().find(is_it)
    }

    pub fn get(&self, id: u64) -> Option<&JournalGame> {
        let order = (self.by_id.get(&id)?.0.key.time, id);
        self.games.get(self.games.partition_point(|game| (game.entry.key.time, game.id) < order))
    }

    /// The game that began with this id, and any other way in which it was finished.
    pub fn with_id(&self, id: u64) -> impl Iterator<Item = &JournalGame> {
        let forks = self.forks.iter().filter(move |fork| fork.id == id).map(|fork| fork.forked());
        [id].into_iter().chain(forks).filter_map(|id| self.get(id))
    }

    /// The bots against which there is a record.
    pub fn opponents(&self) -> impl Iterator<Item = BotKey> {
        self.outcomes.keys().chain(self.totals.keys()).copied().unique()
    }

    pub fn record(&self, bot: BotKey) -> WinRecord {
        self.total_until(bot, u64::MAX).record
    }

    /// Of the games that were finished by this time, whether or not they are listed.
    pub fn total_until(&self, bot: BotKey, until: u64) -> Total {
        let carried = || self.totals.get(&bot).into_iter().flatten().filter(|(time, _)| *time <= until);
        let listed = self.listed_total(bot, 0..=until);
        let with_later_games = |(time, total): &(u64, Total)| {
            total.record.combine(self.listed_total(bot, time + 1..=until).record, u32::saturating_add)
        };
        let levels = carried().flat_map(|(_, total)| &total.levels_beaten).chain(&listed.levels_beaten);
        Total {
            record: carried()
                .map(with_later_games)
                .fold(listed.record, |most, it| most.combine(it, u32::max)),
            levels_beaten: levels.copied().ordered_by(|&level| level).dedup().collect(),
        }
    }

    /// Of the listed games alone.
    pub fn listed_total(&self, bot: BotKey, times: std::ops::RangeInclusive<u64>) -> Total {
        let outcomes = self.outcomes.get(&bot).into_iter().flatten().filter(|(time, _)| times.contains(time));
        total_of(outcomes.map(|&(_, outcome)| outcome))
    }
}

fn total_of(outcomes: impl Iterator<Item = Outcome> + Clone) -> Total {
    let wins = outcomes.clone().filter(|outcome| outcome.result == Some(Ordering::Greater));
    Total {
        record: WinRecord::of(outcomes.filter_map(|outcome| outcome.result)),
        levels_beaten: wins.filter_map(|outcome| outcome.level).ordered_by(|&level| level).dedup().collect(),
    }
}

pub(super) fn total_draft(stamp: Stamp, bot: BotKey, until: u64, total: Total) -> Draft {
    let key = EntryKey::for_bot(Topic::Total, stamp, bot, 0);
    Draft::new(EntryKey { time: until, ..key }, Value { total: Some(total), ..Value::EMPTY })
}

/// What a record from elsewhere has up to some time, if that is more than the games that came with it show.
pub(super) fn carried(whole: &Total, games: &[&EntryKey], until: u64) -> Option<Total> {
    let later = total_of(games.iter().filter(|key| key.time > until).map(|key| key.outcome));
    let total = Total { record: whole.record.combine(later.record, u32::saturating_sub), ..whole.clone() };
    (!total_of(games.iter().map(|key| key.outcome)).includes(whole)).then_some(total)
}
