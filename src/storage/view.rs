//! What the log adds up to, and the upkeep that makes it smaller without changing that.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::brains::{Brain, Brains};
use super::format::{BotKey, BrainId, EntryKey, Note, Removal, Scope, Selection, Step, Topic};
use super::journal::{Journal, JournalGame};
use super::log::{Draft, Entry, Home, Log};
use super::shelf::Shelf;
use crate::opponents::BotState;
use crate::session::{BotName, FinishedGame, Help, Opponent, Setup};
use crate::util::Keyword;

/// How many a bot recalls of a game that is too big to solve. They are long, and slow to replay.
const MOST_LONG_GAMES: usize = 5;

pub(super) struct View {
    pub log: Log,
    /// Those that no other has cancelled, oldest first.
    pub removals: Vec<(Rc<Entry>, Rc<Removal>)>,
    pub hidden: Selection,
    /// The part of that which has been deleted for good.
    pub destroyed: Selection,
    pub journal: Journal,
    pub brains: Brains,
    shelves: FxHashMap<Topic, Shelf>,
}

impl View {
    pub fn new(log: Log) -> Self {
        let (removals, hidden, destroyed, journal, brains, shelves) = Default::default();
        let mut view = Self { log, removals, hidden, destroyed, journal, brains, shelves };
        view.update_all();
        view
    }

    pub fn update_all(&mut self) {
        let read = |entry: &Rc<Entry>| Some((entry.clone(), self.log.value(entry)?.removal.clone()?));
        let all = self.log.on(Topic::Removal).filter_map(read).collect_vec();
        let erased = all.iter().filter_map(|(_, removal)| removal.hides.before).max();
        let cancelled = all.iter().flat_map(|(_, removal)| &removal.replaces).copied().collect_vec();
        let is_live = |stamp| Some(stamp) >= erased && !cancelled.contains(&stamp);
        self.removals = all.into_iter().filter(|(entry, _)| is_live(entry.key.stamp)).collect();
        self.hidden = Selection::union(self.removals.iter().map(|(_, removal)| &removal.hides));
        let tombstones = self.removals.iter().filter(|(_, removal)| removal.step == Step::Destroyed);
        self.destroyed = Selection::union(tombstones.map(|(_, removal)| &removal.hides));
        self.journal = Journal::new(&self.log, &self.hidden);
        self.update_brains();
        Topic::all().filter(|topic| topic.is_keyed()).for_each(|topic| self.update(topic));
        self.update(Topic::Unfinished);
    }

    /// Takes in that entries of this topic have come or gone.
    pub fn update(&mut self, topic: Topic) {
        if topic.is_learning() {
            self.update_brains();
        } else if topic.is_keyed() || topic == Topic::Unfinished {
            self.shelves.insert(topic, Shelf::new(topic, &self.log, &self.hidden, &self.journal));
        } else {
            self.update_all();
        }
    }

    fn update_brains(&mut self) {
        let earlier = std::mem::take(&mut self.brains);
        self.brains = Brains::new(&self.log, &self.journal, &self.hidden, &self.destroyed, earlier);
    }

    /// Catches up with other tabs, and says whether there was news.
    pub fn catch_up(&mut self) -> bool {
        let changed = self.log.scan();
        match changed.iter().exactly_one() {
            Ok(&topic) => self.update(topic),
            Err(_) if changed.is_empty() => return false,
            Err(_) => self.update_all(),
        }
        true
    }

    /// Saves an entry, or else keeps it until there is room. It does not slow down as the journal grows.
    pub fn add(&mut self, draft: Draft) -> Rc<Entry> {
        let entry = self.log.add(draft);
        if entry.key.topic == Topic::Game {
            self.journal.insert(&entry, &self.hidden);
            self.update_brains();
            self.update(Topic::Unfinished);
        } else {
            self.update(entry.key.topic);
        }
        self.remove_obsolete();
        entry
    }

    pub fn shelf(&self, topic: Topic) -> &Shelf {
        &self.shelves[&topic]
    }

    /// Oldest first.
    pub fn notes(&self, topic: Topic) -> impl DoubleEndedIterator<Item = &Note> {
        self.shelf(topic).entries.iter().filter_map(|entry| self.log.note(entry))
    }

    pub fn note(&self, topic: Topic, id: &str) -> Option<&Note> {
        self.log.note(self.shelf(topic).by_id.get(id)?)
    }

    pub fn brain(&self, id: BrainId) -> Brain {
        self.brains.get(id, &self.log, &self.journal)
    }

    /// Now, or later if that is what it takes to come after every game and fresh start.
    pub fn next_order(&self) -> u64 {
        let latest =
            [self.journal.games.last().map(|it| &it.entry), self.shelf(Topic::FreshStart).entries.last()];
        latest.into_iter().flatten().map(|entry| entry.key.time + 1).fold(self.log.now(), u64::max)
    }

    /// The games that a brain recalls, the latest first.
    pub fn recalled(
        &self,
        BrainId { bot: key, number }: BrainId,
    ) -> impl Iterator<Item = (&JournalGame, &Rc<FinishedGame>)> {
        let BotKey { bot, rules } = key;
        // What it would not recall of a plain game against some bot need not be read.
        let plain = |bot| Setup { opponent: Opponent::Bot(bot), ..Setup::usual(rules, 0) };
        let bots = BotName::all().filter(|&other| bot.recalls(&plain(other), Help::None)).collect_vec();
        let starts = self.notes(Topic::FreshStart).filter_map(|note| match note {
            Note::FreshStart { scope, at } if scope.covers(Scope::Key(key)) => Some(*at),
            _ => None,
        });
        let since = if bots.is_empty() { u64::MAX } else { starts.max().unwrap_or(0) };
        let may_recall = move |game: &EntryKey| {
            let is_another_brains = game.bot == Some(bot) && ![0, number].contains(&game.brain);
            game.rules == Some(rules) && game.bot.is_some_and(|bot| bots.contains(&bot)) && !is_another_brains
        };
        (self.journal.games.iter().rev())
            .take_while(move |listed| listed.entry.key.time > since)
            .filter(move |listed| may_recall(&listed.entry.key))
            .filter_map(|listed| Some((listed, listed.played(&self.log)?)))
            .filter(move |(_, played)| bot.recalls(&played.game.setup, played.game.help))
            .take(if rules.solvable().is_some() { BotState::MOST_GAMES } else { MOST_LONG_GAMES })
    }

    /// The entries in a selection that are not parts of brains.
    pub fn selected<'a>(&'a self, selection: &'a Selection) -> impl Iterator<Item = &'a Rc<Entry>> {
        selection.stretches.iter().flat_map(|&stretch| self.log.within(stretch))
    }

    /// Whether a person would miss any of it.
    pub fn holds_work(&self, selection: &Selection) -> bool {
        self.selected(selection).any(|entry| entry.key.topic.is_work())
            || selection.brains.iter().any(|&brain| self.brains.exists(brain))
            || !selection.runs.is_empty()
                && self.log.on(Topic::Run).any(|run| selection.runs.contains(&run.key.id))
            || selection.unreadable.iter().any(|name| self.log.storage.get(name).is_some())
    }

    /// Removes what later entries have replaced.
    pub fn remove_obsolete(&mut self) {
        let games = std::mem::take(&mut self.journal.obsolete);
        let notes = self.shelves.values_mut().flat_map(|shelf| std::mem::take(&mut shelf.obsolete));
        for entry in notes.chain(self.brains.take_obsolete()).collect_vec() {
            self.log.remove_if_readable(&entry);
        }
        games.iter().for_each(|game| self.remove_game(game));
    }

    /// A lesson that no snapshot has yet stays behind on its own.
    fn remove_game(&mut self, game: &Rc<Entry>) {
        let copies =
            game.key.brain_id().and_then(|brain| self.journal.lessons.get(&brain)).into_iter().flatten();
        let is_twin =
            |copy: &&Rc<Entry>| copy.key.id == game.key.id && !Rc::ptr_eq(copy, game) && self.log.has(copy);
        let is_needed = self.brains.needs_lesson(&game.key) && copies.rev().find(is_twin).is_none();
        if let Some(lesson) = is_needed.then(|| self.log.lesson(game).cloned()).flatten() {
            let key = EntryKey::new(Topic::Lesson, game.key.stamp, game.key.id.clone());
            let key = EntryKey { bot: game.key.bot, rules: game.key.rules, brain: game.key.brain, ..key };
            self.log.add(Draft::lesson(key, lesson));
        }
        self.log.remove(&game.name);
    }

    /// Deletes what is selected, and says whether there was any.
    pub fn destroy(&mut self, selection: &Selection) -> bool {
        let is_searched =
            |topic: &Topic| topic.is_learning() || selection.before.is_some() && *topic != Topic::Removal;
        let others = Topic::all().filter(is_searched).flat_map(|topic| self.log.on(topic));
        let doomed = self.selected(selection).chain(others.filter(|entry| selection.has(&entry.key)));
        let keeps_lesson = |entry: &Rc<Entry>| {
            let brain = entry.key.brain_id().filter(|&brain| !selection.has_brain(brain));
            entry.key.topic == Topic::Game && brain.is_some() && self.brains.needs_lesson(&entry.key)
        };
        let (teaching, plain): (Vec<_>, Vec<_>) = doomed.cloned().partition(keeps_lesson);
        let unreadable =
            selection.unreadable.iter().filter(|name| self.log.storage.get(name).is_some()).collect_vec();
        // These go first, to make room for the lessons.
        plain
            .iter()
            .map(|entry| &*entry.name)
            .chain(unreadable.iter().map(|name| &***name))
            .for_each(|name| self.log.remove(name));
        teaching.iter().for_each(|game| self.remove_game(game));
        plain.len() + teaching.len() + unreadable.len() > 0
    }

    /// Removes the removals that have nothing left to do. One that cancels another must outlast it.
    pub fn remove_spent_removals(&mut self) {
        let latest_done = self.removals.iter().rfind(|(_, removal)| removal.step == Step::Done);
        let latest_done = latest_done.map(|(entry, _)| entry.key.stamp);
        let mut has_changed = false;
        for entry in self.log.on(Topic::Removal).cloned().collect_vec() {
            let Some(removal) = self.log.value(&entry).and_then(|value| value.removal.clone()) else {
                continue;
            };
            let (hides, is_live) =
                (&removal.hides, self.removals.iter().any(|(it, _)| Rc::ptr_eq(it, &entry)));
            let is_spent = match removal.step {
                _ if !is_live => true,
                // A tab that has yet to hear of it could still teach a destroyed brain.
                Step::Destroyed => hides.brains.is_empty() && hides.runs.is_empty() && hides.before.is_none(),
                Step::Undone => Some(entry.key.stamp) < latest_done && !self.holds_work(hides),
                Step::Done | Step::Redone => false,
            };
            let cancels = |other: &Rc<Entry>| removal.replaces.contains(&other.key.stamp);
            if is_spent && matches!(entry.home, Home::Storage) && !self.log.on(Topic::Removal).any(cancels) {
                if is_live {
                    self.destroy(hides);
                }
                self.log.remove(&entry.name);
                has_changed |= is_live;
            }
        }
        if has_changed {
            self.update_all();
        }
    }

    /// Folds settled lessons into snapshots, if there is room for them.
    pub fn compact(&mut self) {
        let settled = self.log.settled();
        self.log.remove_abandoned(settled);
        self.remove_obsolete();
        if self.log.waiting().next().is_none() {
            let snapshots = self.brains.snapshots(&self.log, settled);
            if snapshots.into_iter().filter_map(|snapshot| self.log.write(snapshot).ok()).count() > 0 {
                self.update_brains();
                self.remove_obsolete();
            }
        }
    }

    /// Saves what now fits. A lesson gets a new stamp, since another tab's snapshot may have passed its own.
    pub fn save_waiting(&mut self) {
        let mut is_any_saved = false;
        for entry in self.log.waiting().map(|(entry, _)| entry.clone()).collect_vec() {
            let is_new =
                self.log.within((entry.key.place(), entry.key.place())).all(|copy| copy.is_waiting());
            let is_renewed = entry.key.brain != 0 && is_new && !self.hidden.has(&entry.key);
            let stamp = if is_renewed { self.log.fresh_stamp() } else { entry.key.stamp };
            is_any_saved |= self.log.save_waiting(&entry, stamp);
        }
        if is_any_saved {
            self.update_all();
            self.remove_obsolete();
        }
    }
}
