//! What the bots have learned. A brain is its latest snapshot plus the lessons since, and each bot has one in
//! use. Two brains are never added together.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::format::{BotKey, BrainId, EntryKey, Selection, Stamp, StoredLesson, Topic};
use super::journal::Journal;
use super::log::{Draft, Entry, Log};
use crate::bot::Learning;
use crate::util::Ordered;

/// A run can be undone until so many later runs have been saved, or so many later lessons.
const RUNS_KEPT: usize = 10;
const LESSONS_KEPT: usize = 200;

/// A big snapshot is rewritten only for lessons that come to one part in this many of it, or are this many.
const WORTH_FOLDING: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Brain {
    /// The games or lessons that it has learned from.
    pub trained: u32,
    /// A frozen bot plays without learning.
    pub frozen: bool,
    pub learning: Learning,
}

impl Brain {
    pub(super) fn learn(&mut self, lesson: &StoredLesson) {
        self.trained = self.trained.saturating_add(lesson.trained);
        self.frozen = lesson.frozen.unwrap_or(self.frozen);
        self.learning.absorb(&lesson.learning);
    }

    /// It stands for every lesson up to its stamp, but for the runs that it is `without`.
    pub(super) fn snapshot(self, id: BrainId, stamp: Stamp, without: Vec<String>) -> Draft {
        let Self { trained, frozen, learning } = self;
        let key = EntryKey::for_bot(Topic::Snapshot, stamp, id.bot, id.number);
        Draft::lesson(key, StoredLesson { trained, frozen: frozen.then_some(true), learning, without })
    }
}

/// One brain's entries.
#[derive(Default)]
struct BrainEntries {
    /// Its snapshot, if it has one, and then its lessons in order.
    counted: Vec<Rc<Entry>>,
    undone_runs: Vec<Rc<Entry>>,
    /// Those that a snapshot or a longer form of a run has replaced.
    obsolete: Vec<Rc<Entry>>,
}

impl BrainEntries {
    fn snapshot(&self) -> Option<&Rc<Entry>> {
        self.counted.first().filter(|entry| entry.key.topic == Topic::Snapshot)
    }
}

struct BrainInUse {
    id: BrainId,
    entries: BrainEntries,
    brain: Brain,
}

#[derive(Default)]
pub(super) struct Brains {
    /// Every brain, hidden or not, with its entries that are not games, by stamp.
    all: FxHashMap<BrainId, Vec<Rc<Entry>>>,
    in_use: FxHashMap<BotKey, BrainInUse>,
    hidden: Selection,
    destroyed: Selection,
}

impl Brains {
    /// `earlier` lends its sums, so that one more game costs one more addition.
    pub fn new(
        log: &Log,
        journal: &Journal,
        hidden: &Selection,
        destroyed: &Selection,
        mut earlier: Self,
    ) -> Self {
        let mut brains =
            Self { hidden: hidden.of_brains(), destroyed: destroyed.of_brains(), ..Self::default() };
        brains.all.extend(journal.lessons.keys().map(|&id| (id, Vec::new())));
        let entries = Topic::LEARNING.into_iter().flat_map(|topic| log.on(topic));
        for entry in entries.ordered_by(|entry| entry.key.stamp) {
            entry
                .key
                .brain_id()
                .into_iter()
                .for_each(|id| brains.all.entry(id).or_default().push(entry.clone()));
        }
        for id in
            brains.visible().into_grouping_map_by(|id| id.bot).max_by_key(|_, id| id.number).into_values()
        {
            let entries = brains.entries_of(id, log, journal);
            // A game keeps its stamp when figures are added to it.
            let stamps = |entries: &BrainEntries| {
                entries.counted.iter().map(|entry| (entry.key.topic, entry.key.stamp)).collect_vec()
            };
            let earlier = earlier.in_use.remove(&id.bot);
            let earlier =
                earlier.filter(|it| it.id == id && stamps(&entries).starts_with(&stamps(&it.entries)));
            let (summed, brain) = earlier.map(|it| (it.entries.counted.len(), it.brain)).unwrap_or_default();
            let brain = sum(brain, &entries.counted[summed..], log);
            brains.in_use.insert(id.bot, BrainInUse { id, entries, brain });
        }
        brains
    }

    fn entries_of(&self, id: BrainId, log: &Log, journal: &Journal) -> BrainEntries {
        let (own, mut entries) = (self.all.get(&id).map_or(&[][..], Vec::as_slice), BrainEntries::default());
        let snapshots = own.iter().rev().filter(|entry| entry.key.topic == Topic::Snapshot);
        let snapshot = snapshots.filter_map(|entry| Some((entry, log.lesson(entry)?))).next();
        let (folded, without) =
            snapshot.map_or((0, &[][..]), |(it, lesson)| (it.key.stamp, &lesson.without[..]));
        for (place, entry) in own.iter().enumerate() {
            let EntryKey { topic, stamp, id: run, .. } = &entry.key;
            let mut longer =
                own[place + 1..].iter().filter(|it| *topic == Topic::Run && it.key.id == *run).peekable();
            if snapshot.is_some_and(|(it, _)| Rc::ptr_eq(it, entry)) || log.value(entry).is_none() {
                continue;
            } else if longer.peek().is_some() {
                entries.obsolete.extend(longer.any(|it| entry.yields_to(it)).then(|| entry.clone()));
            } else if *stamp <= folded && !without.contains(run) && !entry.is_waiting() {
                entries.obsolete.push(entry.clone());
            } else if self.hidden.runs.contains(run) {
                entries.undone_runs.push(entry.clone());
            } else {
                entries.counted.push(entry.clone());
            }
        }
        let games = journal.lessons.get(&id).map_or(&[][..], Vec::as_slice);
        let games = &games[games.partition_point(|entry| entry.key.stamp <= folded)..];
        let lessons =
            games.iter().filter(|entry| log.lesson(entry).is_some()).cloned().chain(entries.counted);
        // A game that two tabs have finished alike teaches once.
        let lessons = lessons.ordered_by(|entry| entry.key.stamp).unique_by(|entry| entry.key.id.clone());
        entries.counted = snapshot.map(|(entry, _)| entry.clone()).into_iter().chain(lessons).collect();
        entries
    }

    pub fn ids(&self) -> impl Iterator<Item = BrainId> {
        self.all.keys().copied()
    }

    /// Games may still name a brain that has been destroyed.
    pub fn exists(&self, id: BrainId) -> bool {
        self.all.contains_key(&id) && !self.destroyed.has_brain(id)
    }

    /// A bot has more than one only when two tabs have each begun one at the same moment.
    pub fn visible(&self) -> impl Iterator<Item = BrainId> {
        self.ids().filter(|&id| !self.hidden.has_brain(id))
    }

    /// The brain that plays now. A blank one has no entries yet, and a number that every tab agrees on.
    pub fn in_use(&self, bot: BotKey) -> BrainId {
        self.in_use.get(&bot).map_or_else(|| self.next(bot), |it| it.id)
    }

    pub fn next(&self, bot: BotKey) -> BrainId {
        let taken = self.ids().chain(self.hidden.brains.iter().copied()).filter(|id| id.bot == bot);
        BrainId { bot, number: 1 + taken.map(|id| id.number).chain(self.hidden.before).max().unwrap_or(0) }
    }

    pub fn get(&self, id: BrainId, log: &Log, journal: &Journal) -> Brain {
        match self.in_use.get(&id.bot).filter(|it| it.id == id) {
            Some(in_use) => in_use.brain.clone(),
            None => sum(Brain::default(), &self.entries_of(id, log, journal).counted, log),
        }
    }

    /// When it was last taught.
    pub fn latest_stamp(&self, id: BrainId, journal: &Journal) -> Stamp {
        let entries = [self.all.get(&id), journal.lessons.get(&id)].into_iter().flatten().flatten();
        entries.map(|entry| entry.key.stamp).max().unwrap_or(0)
    }

    /// The runs that can still be undone.
    pub fn runs(&self) -> impl Iterator<Item = &Rc<Entry>> {
        self.in_use.values().flat_map(|it| &it.entries.counted).filter(|entry| entry.key.topic == Topic::Run)
    }

    /// Whether the lesson in this game is in no snapshot yet.
    pub fn needs_lesson(&self, game: &EntryKey) -> bool {
        let is_folded =
            |entry: &Rc<Entry>| entry.key.topic == Topic::Snapshot && entry.key.stamp >= game.stamp;
        game.brain_id()
            .filter(|&id| self.exists(id))
            .and_then(|id| self.all.get(&id))
            .is_some_and(|own| !own.iter().any(is_folded))
    }

    pub fn take_obsolete(&mut self) -> Vec<Rc<Entry>> {
        self.in_use.values_mut().flat_map(|it| std::mem::take(&mut it.entries.obsolete)).collect()
    }

    /// Snapshots that would fold in settled lessons. Tabs may write them at the same time: all have seen those
    /// lessons, so the snapshot with the later stamp includes everything in the other.
    pub fn snapshots(&self, log: &Log, settled: Stamp) -> Vec<Draft> {
        let snapshot = |BrainInUse { id, entries, .. }: &BrainInUse| {
            let counted = &entries.counted;
            let latest = counted.iter().enumerate().skip(counted.len().saturating_sub(LESSONS_KEPT)).rev();
            let kept = latest.filter(|(_, entry)| entry.key.topic == Topic::Run).take(RUNS_KEPT).last();
            let old = &counted[..kept.map_or(counted.len(), |(place, _)| place)];
            let old = &old[..old.iter().take_while(|entry| entry.key.stamp <= settled).count()];
            let ([first, lessons @ ..], stamp) = (old, old.last()?.key.stamp) else { return None };
            let size =
                |entry: &Rc<Entry>| log.lesson(entry).map_or(0, |lesson| lesson.learning.tallies.len());
            let is_worthwhile = lessons.iter().map(size).sum::<usize>() * WORTH_FOLDING >= size(first);
            let is_later = entries.snapshot().is_none_or(|snapshot| snapshot.key.stamp < stamp);
            (!lessons.is_empty() && is_later && (is_worthwhile || old.len() >= WORTH_FOLDING)).then(|| {
                let left_out = counted[old.len()..].iter().chain(&entries.undone_runs);
                let without = left_out.filter(|run| run.key.stamp <= stamp).map(|run| run.key.id.clone());
                sum(Brain::default(), old, log).snapshot(*id, stamp, without.collect())
            })
        };
        self.in_use.values().filter_map(snapshot).collect()
    }
}

fn sum(mut brain: Brain, entries: &[Rc<Entry>], log: &Log) -> Brain {
    entries.iter().filter_map(|entry| log.lesson(entry)).for_each(|lesson| brain.learn(lesson));
    brain
}
