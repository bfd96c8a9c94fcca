//! What the vault's tests share: storage that can fill up or lag, tabs, and things to save.

mod formats;
mod games;
mod runs;
mod saving;
mod undoing;

use std::cell::{Cell, RefCell};
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use super::device::Device;
use super::format::Change;
use super::key_value::{MemoryStorage, Storage, StorageFull};
use super::records::{AllBotData, RunOrigin, SaveOutcome, WinRecord};
use super::scope::{BotKey, Scope};
use super::store::Store;
use super::transfer::{BulkChange, Export, Import};
use super::undo::{UndoAction, UndoDirection, UndoRefusal};
use crate::analysis::testing::play_out;
use crate::bot::neural::Networks;
use crate::bot::{Learning, Random, Tallies};
use crate::catalogue::{AnyGame, GameName, with_solvable};
use crate::game::{BySide, NetworkInputs, Side, Tallied};
use crate::session::{BotName, GameRecord, Session, Setup};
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
    reads: Cell<usize>,
}

impl Fake {
    fn apply(&self, writes: &[Write]) {
        for (key, value) in writes {
            match value {
                Some(value) => self.items.set(key, value).unwrap(),
                None => self.items.remove(key),
            }
        }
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
        self.dump().iter().map(|(key, value)| key.len() + value.as_ref().unwrap().len()).sum()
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
        let freed = self.items.get(key).map_or(0, |old| key.len() + old.len());
        if self.quota.get().is_some_and(|quota| self.used() - freed + key.len() + value.len() > quota) {
            return Err(StorageFull);
        }
        self.outbox.borrow_mut().push((key.to_owned(), Some(value.to_owned())));
        self.items.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.outbox.borrow_mut().push((key.to_owned(), None));
        self.items.remove(key);
    }
}

/// A vault, with the browser around it.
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
        thread_local!(static IDS: Cell<u64> = const { Cell::new(1 << 52) });
        let (time, random) = (clock.clone(), Rc::new(|| IDS.replace(IDS.get() + 1)));
        let device = Device {
            local: local.clone(),
            session: session.clone(),
            clock: Rc::new(move || time.get()),
            random,
        };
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
    fn win(&mut self, part: BotKey, id: u64) -> bool {
        let learning =
            Learning::of_tallies(Tallies::from_array(if part == learner() { &[1, -1] } else { &[] }));
        let change = Change { record: WinRecord::of_game(1), learning, ..Change::default() };
        self.finish(game(part, id, usize::MAX), Some((part, change)))
    }

    fn wins(&self, part: BotKey) -> u32 {
        self.knowledge(part).record.won
    }

    fn reset(&mut self, scope: Scope) {
        self.carry_out(&BulkChange::Reset(scope)).unwrap();
    }

    fn import(&mut self, backup: Export) -> Result<(), StorageFull> {
        self.carry_out(&BulkChange::Import(Import::Everything { backup, unreadable: 0 }))
    }

    fn train(&mut self, part: BotKey, length: u32) -> SaveOutcome {
        let mut run = self.begin_run(part, RunOrigin::Saved);
        self.save_run(&mut run, &gain(part, length), length)
    }

    fn undo(&mut self) -> Result<UndoAction, UndoRefusal> {
        self.reverse(UndoDirection::Undo)
    }

    fn redo(&mut self) -> Result<UndoAction, UndoRefusal> {
        self.reverse(UndoDirection::Redo)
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
fn gain(part: BotKey, length: u32) -> Learning {
    if part == neural() {
        let networks = Networks::random(part.rules.solvable().unwrap().network_shape(), length.into());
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

fn random_backup(seed: u64) -> Export {
    Export { memories: random_memories(seed), ..Export::default() }
}

const EXPORT_V1: &str = include_str!("../../../tests/fixtures/export-v1.json");

fn fixture_backup() -> Export {
    Export::from_json(EXPORT_V1).unwrap()
}

fn random_memories(seed: u64) -> AllBotData {
    fn lesson<G: Tallied>(game: G, dice: &mut Dice) -> Tallies {
        let random = Random::new(game);
        play_out(game, dice.choose(&game.openings()), BySide { me: &random, them: &random }, dice)
            .lesson(Side::Me)
    }
    let (mut memories, mut dice) = (AllBotData::default(), Dice::new(seed));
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
        memories.apply(
            BotKey { bot, rules },
            &Change { record, frozen, trained: dice.below(9_999) as u32, learning, ..Change::default() },
        );
    }
    memories
}
