//! What the store's tests share: storage that can fill up or lag, tabs, and things to save.

mod formats;
mod games;
mod model;
mod removing;
mod saving;

use std::cell::{Cell, RefCell};
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use itertools::Itertools;

use super::device::characters;
use super::format::Total;
use super::transfer::{BotData, Export, Import};
use super::*;
use crate::bot::neural::Networks;
use crate::bot::{Learning, Tallies};
use crate::catalogue::GameName;
use crate::game::{BySide, NetworkInputs, Side};
use crate::session::{BotName, Figures, FinishedGame, GameRecord, Session, Setup};
use crate::util::{Keyword, Query};

const MINUTE: u64 = 60_000;
const YEAR: u64 = 365 * 24 * 60 * MINUTE;
const NOW: u64 = 1_800_000_000_000;

type Write = (String, Option<String>);

/// One tab's copy of storage. Its writes reach other copies only when delivered.
#[derive(Default)]
struct Fake {
    items: MemoryStorage,
    outbox: RefCell<Vec<Write>>,
    quota: Cell<Option<usize>>,
    used: Cell<usize>,
    reads: Cell<usize>,
}

impl Fake {
    fn holding(writes: &[Write]) -> Rc<Self> {
        let fake = Self::default();
        fake.apply(writes);
        Rc::new(fake)
    }

    fn apply(&self, writes: &[Write]) {
        for (key, value) in writes {
            let others = self.used.get() - self.items.size(key);
            match value {
                Some(value) => self.items.set(key, value).unwrap(),
                None => self.items.remove(key),
            }
            self.used.set(others + self.items.size(key));
        }
    }

    fn write(&self, write: Write) {
        self.apply(std::slice::from_ref(&write));
        self.outbox.borrow_mut().push(write);
    }

    fn dump(&self) -> Vec<Write> {
        self.keys().into_iter().map(|key| (key.clone(), self.items.get(&key))).sorted().collect()
    }

    fn leave_free(&self, characters: usize) {
        self.quota.set(Some(self.used.get() + characters));
    }

    /// How many values have been set since this was last asked.
    fn sets(&self) -> usize {
        self.outbox.take().iter().filter(|(_, value)| value.is_some()).count()
    }
}

impl Storage for Fake {
    fn keys(&self) -> Vec<String> {
        self.items.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.reads.set(self.reads.get() + 1);
        self.items.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageFull> {
        if characters(key) + characters(value) > self.free() + self.items.size(key) {
            return Err(StorageFull);
        }
        self.write((key.to_owned(), Some(value.to_owned())));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.write((key.to_owned(), None));
    }

    fn count(&self) -> usize {
        self.items.count()
    }

    fn free(&self) -> usize {
        self.quota.get().unwrap_or(QUOTA).saturating_sub(self.used.get())
    }
}

/// A store, with the browser around it.
struct TestTab {
    store: Store,
    local: Rc<Fake>,
    session: Rc<Fake>,
    clock: Rc<Cell<u64>>,
}

impl Deref for TestTab {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

impl DerefMut for TestTab {
    fn deref_mut(&mut self) -> &mut Store {
        &mut self.store
    }
}

impl TestTab {
    fn new() -> Self {
        Self::holding(&[], NOW)
    }

    fn holding(writes: &[Write], now: u64) -> Self {
        Self::open(Fake::holding(writes), Rc::default(), Rc::new(Cell::new(now)))
    }

    fn open(local: Rc<Fake>, session: Rc<Fake>, clock: Rc<Cell<u64>>) -> Self {
        let time = clock.clone();
        let device =
            Device { local: local.clone(), session: session.clone(), clock: Rc::new(move || time.get()) };
        Self { store: Store::on(device), local, session, clock }
    }

    fn beside(&self) -> Self {
        Self::open(self.local.clone(), Rc::default(), self.clock.clone())
    }

    fn reloaded(mut self) -> Self {
        self.leave();
        Self::open(self.local, self.session, self.clock)
    }

    fn wait(&mut self, milliseconds: u64) {
        self.clock.set(self.clock.get() + milliseconds);
        self.tidy();
    }

    /// Wins a game. The Learner adds 1 to its first tally.
    fn win(&mut self, key: BotKey, id: u64) -> Option<u64> {
        let lesson = (key.bot == BotName::Learner).then(|| (self.brain_in_use(key), tallies(&[1])));
        self.finish(won_game(key, id), lesson)
    }

    fn put_on_table(&mut self, game: &GameRecord) {
        self.save_game(&game.restore(), game.id, TableExtras::default());
    }

    fn journal_ids(&self) -> Vec<u64> {
        self.journal().iter().map(|played| played.game.id).collect()
    }

    fn unfinished(&self) -> Vec<GameRecord> {
        self.unfinished_games().cloned().collect()
    }

    /// The Learner's age, and its first three tallies.
    fn learner(&self) -> (u32, Vec<i32>) {
        let brain = self.brain(learner());
        (brain.trained, brain.learning.tallies.to_array(3))
    }

    fn reset(&mut self, scope: Scope) {
        self.carry_out(&Change::Reset(scope)).unwrap();
    }

    fn import(&mut self, export: &Export) -> Result<(), Refusal> {
        self.carry_out(&importing(export)).map(drop)
    }

    /// Gives the Learner a brain of 24 games, with this as its second tally.
    fn load(&mut self, tally: i32) {
        let brain = Brain { trained: 24, frozen: false, learning: tallies(&[0, tally]) };
        self.carry_out(&Change::Import(Import::Bot(learner(), brain))).unwrap();
    }

    fn train(&mut self, key: BotKey, length: u32) -> SaveOutcome {
        let mut run = self.begin_run(key);
        self.save_run(&mut run, &gain(key, length), length)
    }

    fn undo(&mut self) -> Result<Cause, Refusal> {
        self.reverse(UndoDirection::Undo, None)
    }

    fn redo(&mut self) -> Result<Cause, Refusal> {
        self.reverse(UndoDirection::Redo, None)
    }

    /// Counting from the latest.
    fn restore_nth(&mut self, place: usize) {
        let id = self.removed()[place].id();
        self.restore(id).unwrap();
    }
}

fn importing(export: &Export) -> Change {
    Change::Import(Import::Everything { export: export.clone(), unreadable: 0, removed: 0 })
}

fn bot_of(bot: BotName, rules: &str) -> BotKey {
    BotKey { bot, rules: rules.parse().unwrap() }
}

fn learner() -> BotKey {
    bot_of(BotName::Learner, "matchsticks?pile=3")
}

fn fembot() -> BotKey {
    BotKey { bot: BotName::Fembot, ..learner() }
}

fn reader() -> BotKey {
    BotKey { bot: BotName::Reader, ..learner() }
}

fn neural() -> BotKey {
    bot_of(BotName::Neural, "femto")
}

fn tallies(values: &[i32]) -> Learning {
    Learning::of_tallies(Tallies::from_array(values))
}

/// What a run of this length gains: a network of its own, or that much on the third tally.
fn gain(key: BotKey, length: u32) -> Learning {
    if key == neural() {
        let networks = Networks::random(key.rules.solvable().unwrap().network_shape(), length.into());
        return Learning { networks: Some(Rc::new(networks)), ..Learning::default() };
    }
    tallies(&[0, 0, length as i32])
}

/// From a pile of 3, taking them all.
fn won_game(BotKey { bot, rules }: BotKey, id: u64) -> GameRecord {
    GameRecord::example(id, &format!("{rules}&bot={}", bot.word()), &[(3, 0)])
}

/// A game from 20 in which the sides take so many in turn.
fn taking(id: u64, takes: &[u8]) -> GameRecord {
    let turns =
        takes.iter().enumerate().map(|(turn, &take)| if turn % 2 == 0 { (take, 0) } else { (0, take) });
    GameRecord::example(id, "matchsticks?bot=random&seed=5", &turns.collect_vec())
}

/// A game of up to so many turns, in which each side makes its lowest move.
fn game_from(link: &str, id: u64, turns: usize) -> GameRecord {
    let mut session = Session::new(Setup::from_query(Query::parse(link).unwrap(), id).unwrap());
    while !session.is_over() && session.history.turns().len() < turns {
        session.history.push(BySide::from_fn(|side: Side| session.moves(side)[0]));
    }
    GameRecord::of(&session, id)
}

fn parsed(json: &str) -> Export {
    match Import::read(json, &[]) {
        Ok(Import::Everything { export, .. }) => export,
        other => panic!("{other:?}"),
    }
}

/// An export with these wins against Fembot in its journal, a minute apart, and the record that they make.
fn journal_of(ids: impl IntoIterator<Item = u64>) -> Export {
    let example = won_game(fembot(), 0);
    let note = |id| {
        let (finished, game) =
            (NOW - YEAR + id * MINUTE, GameRecord { id: (1 << 52) + id, ..example.clone() });
        Note::Game {
            played: Rc::new(FinishedGame { finished, game, figures: Figures::default() }),
            order: finished,
        }
    };
    let notes = ids.into_iter().map(note).collect_vec();
    let total =
        Total { record: WinRecord { won: notes.len() as u32, lost: 0, drawn: 0 }, ..Total::default() };
    Export { bots: vec![(fembot(), BotData { total, ..BotData::default() })], notes, games: Vec::new() }
}

fn game_named(word: &str) -> GameName {
    GameName::from_word(word).unwrap()
}
