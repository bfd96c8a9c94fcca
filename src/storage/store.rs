//! The one way in to saved data, and its everyday jobs. `removed`, `changes` and `runs` have the rest.

use std::marker::PhantomData;
use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::brains::Brain;
use super::device::{Device, QUOTA, Usage};
use super::format::{
    BotKey, BrainId, Dated, EntryKey, GameId, ListedRecord, Note, SolvedPuzzle, StoredLesson,
    StoredPreference, Topic, Unreadable, Value, WinRecord,
};
use super::log::{Draft, Log, Marker};
use super::older;
use super::tab::{Tab, TableExtras};
use super::view::View;
use crate::bot::Learning;
use crate::catalogue::{AnyGame, GameName};
use crate::opponents::BotState;
use crate::session::{Figures, FinishedGame, GameRecord, Session};
use crate::util::{Keyword, percent_encoded};

/// Few enough that checking them never holds up a tap.
const ENTRIES_INSPECTED_AT_ONCE: usize = 50;

/// Characters that a training run or an import leaves free for games and records.
pub(super) const ROOM_TO_PLAY: usize = 20_000;

/// So many games, puzzles, runs and class results would hurt to lose.
const WORK_WORTH_EXPORTING: usize = 20;

/// The name of a choice that is remembered, such as whether sound is on.
pub(crate) struct Preference<T>(&'static str, PhantomData<T>);

impl<T: Serialize> Preference<T> {
    fn stored(&self, choice: &T) -> StoredPreference {
        let choice = serde_json::to_value(choice).expect("a preference is plain data");
        StoredPreference { name: self.0.to_owned(), choice }
    }
}

impl<T> Preference<T> {
    pub const fn named(name: &'static str) -> Self {
        Self(name, PhantomData)
    }
}

/// One tab's access to everything saved. Times are milliseconds since 1970.
pub(crate) struct Store {
    pub(super) view: View,
    pub(super) tab: Tab,
    /// Whether something in an older format still waits for room to be moved.
    pub(super) has_older: bool,
}

/// Opening it, and keeping it up to date.
impl Store {
    pub fn on(Device { local, session, clock }: Device) -> Self {
        let mut view = View::new(Log::open(local, clock));
        let tab = Tab::open(session, &mut view);
        let mut store = Self { view, tab, has_older: false };
        store.move_older();
        store.sweep();
        store.retry();
        store.view.compact();
        store.keep_reserve();
        store
    }

    /// The page is out of sight, and may be reloaded or discarded.
    pub fn leave(&mut self) {
        self.retry();
        self.tab.leave(&self.view);
    }

    pub fn come_back(&mut self) {
        self.tab.come_back();
        self.reload();
    }

    /// Catches up with all that other tabs have written.
    pub fn reload(&mut self) {
        if self.view.catch_up() {
            self.sweep();
        }
    }

    /// The same for what must not slow down as keys pile up. Any news that leaves their number the same
    /// can wait for the browser's event.
    fn reload_quickly(&mut self) {
        if self.view.log.is_behind() {
            self.reload();
        }
    }

    /// Takes in a removal that this tab has written.
    pub(super) fn settle(&mut self) {
        self.view.update_all();
        self.sweep();
        if self.has_older {
            self.move_older();
        }
        self.view.save_waiting();
        self.keep_reserve();
    }

    /// Finishes any deletion, and removes what has been replaced.
    fn sweep(&mut self) {
        if self.view.destroy(&self.view.destroyed.clone()) {
            self.view.update_all();
        }
        self.tab.follow(&self.view);
        self.view.remove_obsolete();
        // What is in an older format comes back at each start, so its tombstones must too.
        if !self.has_older {
            self.view.remove_spent_removals();
        }
    }

    fn move_older(&mut self) {
        let destroyed = self.view.destroyed.clone();
        if let Some(is_whole) = older::move_all(&mut self.view.log, &*self.tab.session, &destroyed) {
            self.has_older = !is_whole;
            self.view.update_all();
            self.keep_reserve();
        }
    }

    /// From the first table that is set, so that it is there before anything needs removing.
    fn keep_reserve(&mut self) {
        let has_begun = self.has_work() || !self.view.shelf(Topic::Table).entries.is_empty();
        if has_begun && !self.has_unsaved() {
            self.view.log.keep_reserve();
        }
    }

    /// For an idle moment: makes storage smaller, and looks for damage in entries that nothing has read yet.
    pub fn tidy(&mut self) {
        self.reload();
        if self.view.log.inspect(ENTRIES_INSPECTED_AT_ONCE) {
            self.view.update_all();
        }
        self.view.compact();
        self.keep_reserve();
    }

    pub fn faults(&self) -> Vec<Unreadable> {
        let faults = self.view.log.unreadable.borrow();
        faults
            .iter()
            .filter(|(name, _)| !self.view.hidden.unreadable.contains(name))
            .map(|(_, it)| *it)
            .collect()
    }

    /// Whether closing the tab would lose anything for want of room.
    pub fn has_unsaved(&self) -> bool {
        self.view.log.waiting().any(|(entry, _)| entry.key.topic.is_work())
    }

    /// Tries again to save what storage had no room for.
    pub fn retry(&mut self) {
        if self.view.log.waiting().next().is_some() {
            self.reload_quickly();
            self.view.save_waiting();
            // What has been saved must not be saved again after a reload.
            if self.tab.has_left() {
                self.tab.leave(&self.view);
            }
        }
    }

    /// Keeps a screen's state for this tab, through a reload.
    pub fn keep(&self, name: &str, value: &impl Serialize) {
        self.tab.keep(name, value);
    }

    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.tab.recall(name)
    }

    pub fn random_seed(&self) -> u64 {
        crate::util::random_seed()
    }
}

/// The bots.
impl Store {
    pub fn brain_in_use(&self, bot: BotKey) -> BrainId {
        self.view.brains.in_use(bot)
    }

    /// The one in use.
    pub fn brain(&self, bot: BotKey) -> Brain {
        self.brain_with_id(self.brain_in_use(bot))
    }

    pub fn brain_with_id(&self, id: BrainId) -> Brain {
        self.view.brain(id)
    }

    /// A bot's brain, and the games that it recalls.
    pub fn bot_state(&self, bot: BotKey) -> BotState {
        let Brain { learning, trained, .. } = self.brain(bot);
        let mut games =
            self.view.recalled(self.brain_in_use(bot)).map(|(_, game)| game.clone()).collect_vec();
        games.reverse();
        BotState { learning, trained, games }
    }

    pub fn freeze(&mut self, bot: BotKey, frozen: bool) {
        self.reload_quickly();
        let stamp = self.view.log.fresh_stamp();
        let key = EntryKey::new(Topic::Lesson, stamp, format!("{stamp:x}"))
            .about(bot, self.brain_in_use(bot).number);
        self.view.add(Draft::lesson(key, StoredLesson { frozen: Some(frozen), ..StoredLesson::default() }));
    }

    pub fn record(&self, bot: BotKey) -> WinRecord {
        self.view.journal.record(bot)
    }

    /// Against every bot together.
    pub fn whole_record(&self) -> WinRecord {
        let records = self.view.journal.opponents().map(|bot| self.record(bot));
        records.fold(WinRecord::default(), |sum, record| sum.combine(record, u32::saturating_add))
    }

    pub fn has_beaten(&self, bot: BotKey, level: Option<u8>) -> bool {
        let total = self.view.journal.total_until(bot, u64::MAX);
        level.map_or(total.record.won > 0, |level| total.levels_beaten.contains(&level))
    }
}

/// The journal of finished games.
impl Store {
    /// Oldest first. This reads every game, of which there may be ten thousand.
    pub fn journal(&self) -> Vec<Rc<FinishedGame>> {
        self.view.journal.games.iter().filter_map(|game| game.played(&self.view.log)).cloned().collect()
    }

    pub fn journal_length(&self) -> usize {
        self.view.journal.games.len()
    }

    /// Some of the journal, counting back from the latest game. Only these are read.
    pub fn latest_games(&self, range: Range<usize>) -> impl Iterator<Item = &Rc<FinishedGame>> {
        let games = self.view.journal.games.iter().rev().skip(range.start).take(range.len());
        games.filter_map(|game| game.played(&self.view.log))
    }

    /// The games under some rules, the latest first. Each is read only when it is reached.
    pub fn latest_games_under(
        &self,
        is_wanted: impl Fn(AnyGame) -> bool,
    ) -> impl Iterator<Item = &Rc<FinishedGame>> {
        let games = self.view.journal.games.iter().rev();
        games
            .filter(move |game| game.entry.key.rules.is_some_and(&is_wanted))
            .filter_map(|it| it.played(&self.view.log))
    }

    pub fn played(&self, id: u64) -> Option<Rc<FinishedGame>> {
        self.view.journal.get(id)?.played(&self.view.log).cloned()
    }

    /// The milliseconds since a game in the journal was finished.
    pub fn age_of(&self, id: u64) -> Option<u64> {
        Some(self.view.log.now().abs_diff(self.played(id)?.finished))
    }

    /// Enters a finished game in the journal with the lesson that it taught, in one write, and gives its id
    /// there. That is a new one if another tab has finished the game differently, and `None` if alike.
    pub fn finish(&mut self, game: GameRecord, lesson: Option<(BrainId, Learning)>) -> Option<u64> {
        self.reload_quickly();
        let order = self.view.next_order();
        let played =
            FinishedGame { finished: self.view.log.now().min(order), game, figures: Figures::default() };
        let note = Note::Game { played: Rc::new(played), order };
        let key = note.key(self.view.log.fresh_stamp());
        let id = GameId::parse(&key.id).filter(|&id| self.view.journal.find(id).is_none())?;
        let key = EntryKey { brain: lesson.as_ref().map_or(0, |(brain, _)| brain.number), ..key };
        let lesson =
            lesson.map(|(_, learning)| StoredLesson { trained: 1, learning, ..StoredLesson::default() });
        self.view.add(Draft::new(key, Value { note: Some(note), lesson, ..Value::EMPTY }));
        self.view.journal.find(id)
    }

    /// Notes a bot's figures beside a game in the journal, if it is still there and has none.
    pub fn annotate(&mut self, id: u64, mut figures: Figures) {
        figures.retain(|_, figure| figure.is_finite());
        self.reload_quickly();
        let Some(entry) = self.view.journal.get(id).map(|game| game.entry.clone()) else { return };
        if let Some(value @ Value { note: Some(Note::Game { played, order }), .. }) =
            self.view.log.value(&entry)
            && !entry.key.has_figures
            && !figures.is_empty()
        {
            let played = Rc::new(FinishedGame { figures, ..FinishedGame::clone(played) });
            let value = Value { note: Some(Note::Game { played, order: *order }), ..value.clone() };
            self.view.add(Draft::new(EntryKey { has_figures: true, ..entry.key.clone() }, value));
        }
    }
}

/// The tables, and unfinished games.
impl Store {
    /// The game on this tab's table.
    pub fn table(&self, game: GameName) -> Option<(&GameRecord, &TableExtras)> {
        self.tab.table(game)
    }

    /// The game that any tab was last playing there, or else one with no moves that is set up as the last was.
    pub fn latest_at_table(&self, name: GameName) -> Option<&GameRecord> {
        let (log, mark) = (&self.view.log, self.view.shelf(Topic::Table).by_id.get(name.word()));
        let is_current = |copy: &GameRecord, stamp| {
            mark.is_none_or(|mark| {
                stamp > mark.key.stamp || log.game(mark).is_some_and(|it| it.setup == copy.setup)
            })
        };
        let mut copies = self.view.shelf(Topic::Unfinished).entries.iter().rev();
        let copy = copies
            .find_map(|it| log.game(it).filter(|copy| copy.name() == name && is_current(copy, it.key.stamp)));
        copy.or_else(|| log.game(mark?))
    }

    /// The rules that each game's table is set to.
    pub fn table_rules(&self) -> Vec<AnyGame> {
        let game = |name| self.table(name).map(|(game, _)| game).or_else(|| self.latest_at_table(name));
        GameName::all()
            .map(|name| game(name).map_or(name.standard_rules(), |game| game.setup.rules))
            .collect()
    }

    /// Puts a game on its table. Another that was in progress there stays among the unfinished.
    pub fn save_game(&mut self, session: &Session, id: u64, extras: TableExtras) {
        self.tab.save(&mut self.view, session, id, extras);
        if id == 0 {
            self.keep_reserve();
        }
    }

    /// The same for a game that was not played here until now.
    pub fn resume(&mut self, game: &GameRecord) {
        self.tab.clear(game.name());
        self.save_game(&game.restore(), game.id, TableExtras::default());
    }

    /// Every tab's, the latest played first.
    pub fn unfinished_games(&self) -> impl Iterator<Item = &GameRecord> {
        self.view.notes(Topic::Unfinished).rev().filter_map(Note::game)
    }
}

/// Keyed records, preferences and solved puzzles.
impl Store {
    pub fn get<T: ListedRecord>(&self, key: &str) -> Option<T> {
        T::narrow(self.view.note(T::TOPIC, &percent_encoded(key))?.record()?).cloned()
    }

    /// In the order in which they were last put.
    pub fn all<T: ListedRecord>(&self) -> Vec<T> {
        self.view.notes(T::TOPIC).filter_map(|note| T::narrow(note.record()?)).cloned().collect()
    }

    pub fn put<T: ListedRecord>(&mut self, record: T) {
        self.put_all([record]);
    }

    pub fn put_all<T: ListedRecord>(&mut self, records: impl IntoIterator<Item = T>) {
        self.reload_quickly();
        let latest = self.view.shelf(T::TOPIC).entries.last().map_or(0, |entry| entry.key.time + 1);
        for (at, record) in (latest.max(self.view.log.now())..).zip(records) {
            let stamp = self.view.log.fresh_stamp();
            self.view.log.add(Draft::note(stamp, Note::Record(Rc::new(Dated { at, value: record.widen() }))));
        }
        self.view.update(T::TOPIC);
        self.view.remove_obsolete();
    }

    /// Changes a record as it is now, whichever tab wrote it last.
    pub fn update<T: ListedRecord>(&mut self, key: &str, change: impl FnOnce(Option<T>) -> T) {
        self.reload();
        self.put(change(self.get(key)));
    }

    pub fn preference<T: Default + DeserializeOwned>(&self, preference: Preference<T>) -> T {
        let stored = self.get::<StoredPreference>(preference.0);
        stored.and_then(|stored| serde_json::from_value(stored.choice).ok()).unwrap_or_default()
    }

    pub fn set_preference<T: Serialize>(&mut self, preference: Preference<T>, choice: &T) {
        let stored = preference.stored(choice);
        if self.get(preference.0).as_ref() != Some(&stored) {
            self.put(stored);
        }
    }

    /// Sets it even if it is unchanged, so that it comes after every game so far.
    pub fn renew_preference<T: Serialize>(&mut self, preference: Preference<T>, choice: &T) {
        self.put(preference.stored(choice));
    }

    /// The game that was last at a table, if that was after this preference was set.
    pub fn played_since<T>(&self, preference: Preference<T>) -> Option<GameName> {
        let view = &self.view;
        let set = view.shelf(Topic::Preference).by_id.get(&percent_encoded(preference.0));
        let at_tables =
            [Topic::Table, Topic::Unfinished].into_iter().flat_map(|topic| &view.shelf(topic).entries);
        let latest = at_tables
            .chain(view.journal.games.last().map(|game| &game.entry))
            .max_by_key(|it| it.key.stamp)?;
        let rules = latest.key.rules.or_else(|| Some(view.log.game(latest)?.setup.rules))?;
        set.is_none_or(|set| set.key.stamp < latest.key.stamp).then(|| rules.name())
    }

    /// Oldest first.
    pub fn solved(&self) -> Vec<SolvedPuzzle> {
        let solved = |note: &Note| if let Note::Puzzle(solved) = note { Some(solved.clone()) } else { None };
        self.view.notes(Topic::Puzzle).filter_map(solved).collect()
    }

    /// A puzzle that is solved again keeps its first date.
    pub fn note_solved(&mut self, puzzle: &str, slips: u32) {
        self.reload_quickly();
        let note = Note::Puzzle(SolvedPuzzle { puzzle: puzzle.to_owned(), at: self.view.log.now(), slips });
        let draft = Draft::note(self.view.log.fresh_stamp(), note);
        if self.view.note(Topic::Puzzle, &draft.key.id).is_none() {
            self.view.add(draft);
        }
    }
}

/// How much room is left, and keeping what is there from being erased.
impl Store {
    pub fn usage(&self) -> Usage {
        self.view.log.storage.usage()
    }

    /// The characters that a training run may take. Each time it is saved, it must fit beside its last form.
    pub fn room_for_run(&self) -> usize {
        self.view.log.storage.free().saturating_sub(ROOM_TO_PLAY) / 2
    }

    /// Of the whole origin. It is quick to ask, unlike their size.
    pub fn key_count(&self) -> usize {
        self.view.log.storage.count()
    }

    /// This measures every key.
    pub fn is_nearly_full(&self) -> bool {
        self.view.log.storage.free() < QUOTA / 10
    }

    /// Whether anything has been finished, learned or collected.
    pub fn has_work(&self) -> bool {
        let is_real =
            |topic: &Topic| topic.is_work() && !matches!(topic, Topic::Unfinished | Topic::Preference);
        Topic::all().filter(is_real).any(|topic| self.view.log.on(topic).next().is_some())
    }

    pub fn last_export(&self) -> Option<u64> {
        self.view.log.marker(Marker::EXPORTED)
    }

    pub fn note_export(&mut self) {
        self.view.log.set_marker(Marker::EXPORTED, &self.view.log.now().to_string());
        self.put_off_export();
    }

    /// Whether it would hurt to lose what has been done since the last export, or the last offer of one.
    pub fn is_export_due(&self) -> bool {
        let since = self.view.log.marker(Marker::REMINDED);
        let work =
            [Topic::Game, Topic::Puzzle, Topic::Class, Topic::Run].map(|topic| self.view.log.on(topic));
        let mut new = work
            .into_iter()
            .flatten()
            .filter(|it| Some(it.key.stamp) > since && !self.view.hidden.has(&it.key));
        new.nth(WORK_WORTH_EXPORTING - 1).is_some()
    }

    pub fn put_off_export(&mut self) {
        let stamp = self.view.log.fresh_stamp();
        self.view.log.set_marker(Marker::REMINDED, &stamp.to_string());
    }
}
