use crate::catalogue::{GameName, Rules, with_game};
use crate::roster::BotName;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use proptest::prelude::*;

use super::import::Import;
use super::*;
use crate::bot::{Learning, Networks, Tallies};
use crate::dice::Dice;
use crate::game::{Game, Keyword, Matchsticks};
use crate::testing::{play_out, seeded};

const MINUTE: u64 = 60_000;
const NOW: u64 = 1_800_000_000_000;

type Write = (String, Option<String>);

/// One tab's copy of storage. Its writes reach other copies only when delivered.
#[derive(Default)]
struct Fake {
    items: Volatile,
    outbox: RefCell<Vec<Write>>,
    quota: Cell<Option<usize>>,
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
        let mut items: Vec<_> = self.keys().into_iter().map(|key| (key.clone(), self.get(&key))).collect();
        items.sort();
        items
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
        self.items.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        if self.quota.get().is_some_and(|quota| self.used() + key.len() + value.len() > quota) {
            return Err(Full);
        }
        self.outbox.borrow_mut().push((key.to_owned(), Some(value.to_owned())));
        self.items.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.outbox.borrow_mut().push((key.to_owned(), None));
        self.items.remove(key);
    }
}

fn open(writes: &[Write], now: u64) -> (Rc<Fake>, Vault) {
    let storage = Rc::new(Fake::default());
    storage.apply(writes);
    (storage.clone(), Vault::open(storage, 1, now))
}

fn learner() -> Part {
    Part { bot: BotName::Learner, rules: GameName::Matchsticks.standard_rules() }
}

fn fembot() -> Part {
    Part { bot: BotName::Fembot, rules: GameName::Femto.standard_rules() }
}

fn win(vault: &mut Vault, part: Part, id: u64, now: u64) {
    let tallies = Tallies::from_array(if part == learner() { &[1, -1] } else { &[] });
    let learning = Learning { tallies: Rc::new(tallies), networks: None };
    vault.add(
        part,
        Change {
            epoch: vault.epoch(part),
            games: vec![id],
            record: Record::of_game(1),
            learning,
            ..Change::default()
        },
        now,
    );
}

fn wins(vault: &Vault, part: Part) -> u32 {
    vault.memories().get(part).record.won
}

fn random_memories(seed: u64) -> Memories {
    fn lesson<G: Game>(game: G, dice: &mut Dice) -> Tallies {
        let random = crate::bot::Random::new(game);
        play_out(
            game,
            dice.choose(&game.openings()),
            crate::game::BySide { me: &random, them: &random },
            dice,
        )
        .lesson(crate::game::Side::Me)
    }
    let (mut memories, mut dice) = (Memories::default(), Dice::new(seed));
    let all_rules = [
        "femto",
        "femto?pack=1,2,50,99&reveal=face-up",
        "matchsticks",
        "matchsticks?pile=100&take=9&last=loses",
    ];
    for _ in 0..12 {
        let (bot, rules): (_, Rules) =
            (dice.choose(&BotName::all().collect::<Vec<_>>()), dice.choose(&all_rules).parse().unwrap());
        let mut learning = Learning::default();
        if bot == BotName::Learner {
            learning.tallies = Rc::new(with_game!(rules, game => lesson(game, &mut dice)));
        } else if bot == BotName::Neural {
            learning.networks =
                Some(Rc::new(Networks::random(with_game!(rules, game => game.network_shape()), seed)));
        }
        let (record, frozen) = (Record::of_game(dice.below(3) as i32 - 1), Some(dice.roll() < 0.3));
        memories.apply(
            Part { bot, rules },
            &Change { record, frozen, trained: dice.below(9_999) as u32, learning, ..Change::default() },
        );
    }
    memories
}

fn backup(memories: Memories) -> Backup {
    Backup { memories, games: Vec::new() }
}

#[test]
fn a_game_counts_once_even_after_compaction() {
    let (storage, mut vault) = open(&[], NOW);
    for (id, now) in [(1, NOW), (1, NOW), (2, NOW), (3, NOW + 5 * MINUTE), (1, NOW + 9 * MINUTE)] {
        win(&mut vault, learner(), id, now);
    }
    assert_eq!((wins(&vault, learner()), vault.memories().get(learner()).learning.tallies.get(1)), (3, -3));
    assert_eq!(open(&storage.dump(), NOW + 99 * MINUTE).0.dump().len(), 1);
}

#[test]
fn closing_the_tab_after_any_write_leaves_the_old_state_or_the_new() {
    let (storage, mut vault) = open(&[], NOW);
    let steps: [&dyn Fn(&mut Vault); 5] = [
        &|vault| win(vault, learner(), 1, NOW),
        &|vault| drop(vault.import(Scope::All, &backup(random_memories(1)), NOW)),
        &|vault| win(vault, learner(), 2, NOW),
        &|vault| win(vault, learner(), 3, NOW + 9 * MINUTE),
        &|vault| vault.reset(Some(Scope::Bot(BotName::Learner)), NOW + 9 * MINUTE),
    ];
    for step in steps {
        let (old, written) = (vault.memories().clone(), storage.outbox.borrow().len());
        step(&mut vault);
        assert_ne!(&old, vault.memories());
        let log = storage.outbox.borrow();
        for (cut, later) in (written..=log.len()).flat_map(|cut| [(cut, 0), (cut, 99 * MINUTE)]) {
            let (_, reopened) = open(&log[..cut], NOW + later);
            assert!(
                [&old, vault.memories()].contains(&reopened.memories()) && reopened.faults().count() == 0
            );
        }
    }
}

#[test]
fn full_storage_keeps_old_data_and_catches_up_when_there_is_room() {
    let (storage, mut vault) = open(&[], NOW);
    win(&mut vault, learner(), 1, NOW);
    storage.quota.set(Some(storage.used() + 100));
    let before = storage.dump();
    win(&mut vault, learner(), 2, NOW);
    assert!(vault.import(Scope::All, &backup(random_memories(2)), NOW).is_err());
    assert_eq!((storage.dump(), vault.has_unsaved(), wins(&vault, learner())), (before, true, 2));

    storage.quota.set(None);
    win(&mut vault, fembot(), 3, NOW);
    assert_eq!((vault.has_unsaved(), wins(&open(&storage.dump(), NOW).1, learner())), (false, 2));

    storage.quota.set(Some(0));
    vault.reset(Some(Scope::Bot(BotName::Learner)), NOW);
    assert_eq!((wins(&vault, learner()), wins(&vault, fembot())), (0, 1));
}

#[test]
fn what_cannot_be_read_is_left_alone_until_it_is_discarded() {
    let (storage, mut vault) = open(&[], NOW);
    win(&mut vault, learner(), 1, NOW);
    win(&mut vault, fembot(), 2, NOW);
    let (key, value) = storage.dump().into_iter().find(|(key, _)| key.contains("learner")).unwrap();
    let strange = [
        (key, value.map(|value| value.replace("\"won\":1", "\"won\":7"))),
        (format!("{PREFIX}game/femto/1"), Some("{".to_owned())),
        (format!("{PREFIX}novelty"), Some(r#"{"version":2}"#.to_owned())),
    ];
    storage.apply(&strange);
    let (storage, mut vault) = open(&storage.dump(), NOW + 9 * MINUTE);
    assert_eq!((wins(&vault, learner()), wins(&vault, fembot())), (0, 1));
    assert_eq!(
        (vault.faults().count(), vault.faults().filter(|&fault| fault == Fault::Newer).count()),
        (3, 1)
    );

    let intact = || strange.iter().all(|item| storage.dump().contains(item));
    vault.import(Scope::All, &fixture_backup(), NOW + 9 * MINUTE).unwrap();
    win(&mut vault, learner(), 3, NOW + 99 * MINUTE);
    assert!(intact());
    vault.reset(None, NOW + 99 * MINUTE);
    assert_eq!(vault.faults().count(), 0);
    vault.undo(NOW + 99 * MINUTE).unwrap().1.unwrap();
    assert!(intact());
}

#[test]
fn a_reset_voids_work_that_began_before_it() {
    let ((first, mut resetting), (second, mut training)) = (open(&[], NOW), open(&[], NOW));
    let run = Change { epoch: training.epoch(learner()), trained: 500, ..Change::default() };
    resetting.reset(Some(Scope::All), NOW);
    // The run is saved later than the reset, but before news of it arrives.
    assert!(training.add_run(learner(), run.clone(), NOW + 5));
    second.apply(&first.outbox.take());
    training.reload();
    assert!(training.memories().is_empty() && training.undoable().is_none());
    assert!(!training.add_run(learner(), run, NOW + 9));
}

#[test]
fn undo_keeps_the_games_played_since() {
    let (_, mut vault) = open(&[], NOW);
    win(&mut vault, learner(), 1, NOW);
    vault.import(Scope::All, &backup(random_memories(4)), NOW).unwrap();
    win(&mut vault, learner(), 2, NOW);
    vault.undo(NOW).unwrap().1.unwrap();
    let (_, mut expected) = open(&[], NOW);
    (1..=2).for_each(|id| win(&mut expected, learner(), id, NOW));
    assert_eq!(vault.memories(), expected.memories());
}

#[test]
fn deeds_are_undone_latest_first_and_no_number_of_runs_buries_a_reset() {
    let (_, mut vault) = open(&[], NOW);
    let train = |vault: &mut Vault| {
        let run = Change { epoch: vault.epoch(learner()), trained: 1, ..Change::default() };
        assert!(vault.add_run(learner(), run, NOW));
    };
    vault.import(Scope::All, &fixture_backup(), NOW).unwrap();
    vault.reset(Some(Scope::All), NOW);
    train(&mut vault);
    assert!(matches!(vault.undo(NOW), Some((Deed::Run, Ok(())))) && vault.memories().is_empty());
    assert!(matches!(vault.undo(NOW), Some((Deed::Reset, Ok(())))));
    assert_eq!(*vault.memories(), fixture_backup().memories);
    assert!(matches!(vault.undo(NOW), Some((Deed::Import, Ok(())))) && vault.memories().is_empty());
    assert!(vault.undo(NOW).is_none());

    win(&mut vault, fembot(), 1, NOW);
    vault.reset(Some(Scope::All), NOW);
    (0..30).for_each(|_| train(&mut vault));
    while vault.undo(NOW).is_some() {}
    assert_eq!((wins(&vault, fembot()), vault.memories().get(learner()).trained), (1, 20));
}

#[test]
fn tallies_and_records_saturate() {
    let tallies = Rc::new(Tallies::from_array(&[i32::MAX, i32::MIN]));
    let record = Record { won: u32::MAX, lost: u32::MAX, drawn: 0 };
    let change = Change {
        record,
        trained: u32::MAX,
        learning: Learning { tallies, networks: None },
        ..Change::default()
    };
    let (_, mut vault) = open(&[], NOW);
    (0..3).for_each(|_| vault.add(learner(), change.clone(), NOW));
    let knowledge = vault.memories().get(learner());
    assert_eq!((knowledge.record, knowledge.record.games()), (record, u32::MAX));
    assert_eq!(knowledge.learning.tallies.to_array(2), [Tallies::LIMIT, -Tallies::LIMIT]);
}

const EXPORT_V1: &str = include_str!("../../tests/fixtures/export-v1.json");

fn fixture_backup() -> Backup {
    Backup::from_json(EXPORT_V1).unwrap()
}

#[test]
fn version_1_still_opens_whole() {
    let backup = fixture_backup();
    let learner = backup.memories.get(learner());
    assert_eq!(learner.record.describe(BotName::Learner), "You won 9, Learner won 15");
    assert_eq!(
        learner.learning.tallies.to_array(20),
        [15, -3, -3, -3, 15, -2, -2, -2, 12, -1, -1, -2, 5, 3, -1, -1, 8, 0, 0, 0]
    );
    assert_eq!(backup.to_json(), EXPORT_V1);

    let stored: std::collections::BTreeMap<String, Option<String>> =
        serde_json::from_str(include_str!("../../tests/fixtures/storage-v1.json")).unwrap();
    let (_, vault) = open(&stored.into_iter().collect::<Vec<_>>(), NOW + 99 * MINUTE);
    assert_eq!((vault.backup(), vault.faults().count(), vault.shelf().last_export()), (backup, 0, Some(NOW)));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn export_then_import_changes_nothing(seed: u64) {
        let original = backup(random_memories(seed));
        let imported = Import::read(original.to_json().as_bytes(), Matchsticks::default()).unwrap();
        let (storage, mut vault) = open(&[], NOW);
        for _ in 0..2 {
            let (scope, replacement) = imported.replacement(vault.memories());
            vault.import(scope, &replacement, NOW).unwrap();
            prop_assert_eq!(&open(&storage.dump(), NOW).1.backup(), &original);
        }
    }

    /// Both tabs write and compact, and hear from each other late, though within the minute.
    #[test]
    fn two_tabs_lose_no_game(steps in prop::collection::vec((0..2_usize, 0..20_000_u64, any::<bool>()), 1..60)) {
        let mut tabs = [open(&[], NOW), open(&[], NOW)];
        let exchange = |tabs: &[(Rc<Fake>, Vault); 2]| (0..2).for_each(|tab| tabs[1 - tab].0.apply(&tabs[tab].0.outbox.take()));
        let (mut now, mut last_exchange) = (NOW, NOW);
        for (id, &(tab, pause, prompt)) in (1..).zip(&steps) {
            now += pause;
            if prompt || now - last_exchange > 50_000 {
                exchange(&tabs);
                last_exchange = now;
            }
            win(&mut tabs[tab].1, learner(), id, now);
        }
        exchange(&tabs);
        for (_, vault) in &mut tabs {
            vault.reload();
            prop_assert_eq!(wins(vault, learner()) as usize, steps.len());
        }
    }
}
