//! What the store's tests share: storage that can fill up or lag, tabs, and things to save.

mod crashes;
mod formats;
mod games;
mod importing;
mod keyed;
mod runs;
mod saving;
mod undoing;

use std::cell::{Cell, RefCell};
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use super::data::{AllBotData, BotKey, Note, Scope};
use super::device::Device;
use super::format::{Change, WinRecord};
use super::key_value::{MemoryStorage, QUOTA, Storage, StorageFull, characters};
use super::records::{RunOrigin, SaveOutcome};
use super::store::Store;
use super::transfer::{BulkChange, Export, Import};
use super::undo::{UndoAction, UndoDirection, UndoRefusal};
use crate::analysis::testing::play_out;
use crate::bot::neural::Networks;
use crate::bot::{Learning, Random, Tallies};
use crate::catalogue::{AnyGame, GameName, with_solvable};
use crate::game::{BySide, NetworkInputs, Side, Tallied};
use crate::session::{BotName, Figures, FinishedGame, GameRecord, Session, Setup};
use crate::util::{Dice, Keyword, Query};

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
    /// How many more values it will take, however much room there is.
    writes_left: Cell<Option<usize>>,
}

impl Fake {
    fn apply(&self, writes: &[Write]) {
        for (key, value) in writes {
            let others = self.used() - self.items.size(key);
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
        let mut items: Vec<_> =
            self.keys().into_iter().map(|key| (key.clone(), self.items.get(&key))).collect();
        items.sort();
        items
    }

    fn fill(&self) {
        self.quota.set(Some(self.used()));
    }

    fn used(&self) -> usize {
        self.used.get()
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
        let needed = characters(key) + characters(value);
        if needed > self.free() + self.items.size(key) || self.writes_left.get() == Some(0) {
            return Err(StorageFull);
        }
        self.writes_left.set(self.writes_left.get().map(|left| left - 1));
        self.write((key.to_owned(), Some(value.to_owned())));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.write((key.to_owned(), None));
    }

    fn free(&self) -> usize {
        self.quota.get().unwrap_or(QUOTA).saturating_sub(self.used())
    }
}

/// A store, with the browser around it.
struct Tab {
    store: Store,
    local: Rc<Fake>,
    session: Rc<Fake>,
    clock: Rc<Cell<u64>>,
}

impl Deref for Tab {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

impl DerefMut for Tab {
    fn deref_mut(&mut self) -> &mut Store {
        &mut self.store
    }
}

impl Tab {
    fn new() -> Self {
        Self::holding(&[], NOW)
    }

    fn holding(writes: &[Write], now: u64) -> Self {
        let local = Rc::new(Fake::default());
        local.apply(writes);
        Self::open(local, Rc::default(), Rc::new(Cell::new(now)))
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

    fn duplicate(&self) -> Self {
        let session = Rc::new(Fake::default());
        session.apply(&self.session.dump());
        Self::open(self.local.clone(), session, self.clock.clone())
    }

    fn reloaded(mut self) -> Self {
        self.leave();
        Self::open(self.local, self.session, self.clock)
    }

    fn wait(&mut self, milliseconds: u64) {
        self.clock.set(self.clock.get() + milliseconds);
        self.tidy();
    }

    /// Says whether it counted.
    fn win(&mut self, key: BotKey, id: u64) -> bool {
        let learning =
            Learning::of_tallies(Tallies::from_array(if key == learner() { &[1, -1] } else { &[] }));
        let change = Change { record: WinRecord::of_game(1), learning, ..Change::default() };
        self.finish(game(key, id, usize::MAX), Some((key, change)))
    }

    fn journal_ids(&self) -> Vec<u64> {
        self.journal().iter().map(|played| played.game.id).collect()
    }

    fn wins(&self, key: BotKey) -> u32 {
        self.knowledge(key).record.won
    }

    fn reset(&mut self, scope: Scope) {
        self.carry_out(&BulkChange::Reset(scope)).unwrap();
    }

    fn import(&mut self, export: Export) -> Result<(), StorageFull> {
        self.carry_out(&BulkChange::Import(Import::Everything { export, unreadable: 0 }))
    }

    fn train(&mut self, key: BotKey, length: u32) -> SaveOutcome {
        let mut run = self.begin_run(key, RunOrigin::Saved);
        self.save_run(&mut run, &gain(key, length), length)
    }

    fn undo(&mut self) -> Result<UndoAction, UndoRefusal> {
        self.reverse(UndoDirection::Undo).map(|reversal| reversal.action)
    }

    fn redo(&mut self) -> Result<UndoAction, UndoRefusal> {
        self.reverse(UndoDirection::Redo).map(|reversal| reversal.action)
    }
}

fn learner() -> BotKey {
    BotKey { bot: BotName::Learner, rules: GameName::Matchsticks.standard_rules() }
}

fn fembot() -> BotKey {
    BotKey { bot: BotName::Fembot, rules: GameName::Femto.standard_rules() }
}

fn neural() -> BotKey {
    BotKey { bot: BotName::Neural, ..fembot() }
}

/// What a run of this length gains: a network of its own, or that much on one tally.
fn gain(key: BotKey, length: u32) -> Learning {
    if key == neural() {
        let networks = Networks::random(key.rules.solvable().unwrap().network_shape(), length.into());
        return Learning { networks: Some(Rc::new(networks)), ..Learning::default() };
    }
    Learning::of_tallies(Tallies::from_array(&[0, 0, length as i32]))
}

/// A game of up to so many turns, in which each side makes its lowest move.
fn game(BotKey { bot, rules }: BotKey, id: u64, turns: usize) -> GameRecord {
    let query = Query::parse(&format!("{rules}&bot={}", bot.word())).unwrap();
    let mut session = Session::new(Setup::from_query(query, id).unwrap());
    while !session.is_over() && session.history.turns().len() < turns {
        session.history.push(BySide::from_fn(|side: Side| session.moves(side)[0]));
    }
    GameRecord::of(&session, id)
}

fn random_export(seed: u64) -> Export {
    Export { bots: random_bots(seed), ..Export::default() }
}

const EXPORT_V1: &str = include_str!("../../../tests/fixtures/export-v1.json");

fn parsed(json: &str) -> Export {
    let Ok(Import::Everything { export, .. }) = Import::read(json, &[]) else {
        panic!("{:?}", Import::read(json, &[]))
    };
    export
}

/// An export with these games in its journal, a minute apart.
fn journal_of(ids: impl IntoIterator<Item = u64>) -> Export {
    let example = game(fembot(), 0, usize::MAX);
    let note = |id| {
        let (finished, game) =
            (NOW - YEAR + id * MINUTE, GameRecord { id: (1 << 52) + id, ..example.clone() });
        Note::Game {
            played: Rc::new(FinishedGame { finished, game, figures: Figures::default() }),
            order: finished,
        }
    };
    Export { notes: ids.into_iter().map(note).collect(), ..Export::default() }
}

fn fixture_export() -> Export {
    parsed(EXPORT_V1)
}

fn random_bots(seed: u64) -> AllBotData {
    fn lesson<G: Tallied>(game: G, dice: &mut Dice) -> Tallies {
        let random = Random::new(game);
        play_out(game, dice.choose(&game.openings()), BySide { me: &random, them: &random }, dice)
            .lesson(Side::Me)
    }
    let (mut bots, mut dice) = (AllBotData::default(), Dice::new(seed));
    let all_rules = [
        "femto",
        "femto?pack=1,2,50,99&reveal=face-up",
        "matchsticks",
        "matchsticks?pile=100&take=9&last=loses",
    ];
    for _ in 0..12 {
        let (bot, rules): (_, AnyGame) =
            (dice.choose(&BotName::all().collect::<Vec<_>>()), dice.choose(&all_rules).parse().unwrap());
        let mut learning = Learning::default();
        if bot == BotName::Learner {
            learning.tallies =
                Rc::new(with_solvable!(rules.solvable().unwrap(), game => lesson(game, &mut dice)));
        } else if bot == BotName::Neural {
            learning.networks = Some(Rc::new(Networks::random(
                with_solvable!(rules.solvable().unwrap(), game => game.network_shape()),
                seed,
            )));
        }
        let (record, frozen) = (WinRecord::of_game(dice.below(3) as i32 - 1), Some(dice.roll() < 0.3));
        bots.apply(
            BotKey { bot, rules },
            &Change { record, frozen, trained: dice.below(9_999) as u32, learning, ..Change::default() },
        );
    }
    bots
}
