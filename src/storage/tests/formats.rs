use std::collections::BTreeMap;

use proptest::prelude::*;

use super::{EXPORT_V1, MINUTE, NOW, Tab, Write, fembot, fixture_backup, game, learner, random_backup};
use crate::catalogue::GameName;
use crate::session::{BotName, Figures};
use crate::storage::format::{Change, KeyKind};
use crate::storage::key_value::Storage;
use crate::storage::log::KeyValue;
use crate::storage::records::AllBotData;
use crate::storage::scope::{BotKey, Scope};
use crate::storage::transfer::{BulkChange, Export, Import};
use crate::util::Keyword;
use crate::util::testing::seeded;

fn stored(json: &str) -> Tab {
    let items: BTreeMap<String, Option<String>> = serde_json::from_str(json).unwrap();
    Tab::holding(&items.into_iter().collect::<Vec<_>>(), NOW + 99 * MINUTE)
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
    let json = backup.to_json();
    let bots = || EXPORT_V1.lines().filter(|line| line.contains("\"bot\""));
    assert!(bots().count() == 5 && bots().all(|line| json.contains(line.trim_end_matches(','))));

    let tab = stored(include_str!("../../../tests/fixtures/storage-v1.json"));
    assert_eq!(tab.game(GameName::Femto).as_ref(), backup.games.first());
    assert_eq!((tab.backup(), tab.faults().count(), tab.last_export()), (backup, 0, Some(NOW)));
}

#[test]
fn version_2_still_opens_whole() {
    let export = include_str!("../../../tests/fixtures/export-v2.json");
    let tab = stored(include_str!("../../../tests/fixtures/storage-v2.json"));
    assert_eq!((tab.backup(), tab.faults().count()), (Export::from_json(export).unwrap(), 0));
    assert_eq!((tab.journal().len(), tab.solved().len(), tab.backup().games.len()), (7, 1, 1));
    let known = |bot| tab.known(BotKey { bot, ..fembot() }).games;
    assert!(known(BotName::Reader).iter().any(|played| played.figures.contains_key("purse")));
}

#[test]
fn the_first_releases_reset_voids_only_what_it_can_read() {
    let mut tab = Tab::new();
    tab.win(learner(), 1);
    let marks = KeyValue::marks(KeyKind::Reset, NOW + 9, Scope::All);
    let old = marks.iter().find(|mark| mark.key.to_string().starts_with("femto-matchsticks/")).unwrap();
    tab.local.set(&old.key.to_string(), &old.value).unwrap();
    tab.reload();
    assert_eq!((tab.wins(learner()), tab.journal().len()), (0, 1));
}

#[test]
fn a_key_with_fewer_settings_than_today_is_not_orphaned() {
    let mut tab = Tab::new();
    tab.win(learner(), 1);
    let shorter = |(key, value): Write| (key.replace("&last=wins", ""), value);
    let mut tab = Tab::holding(&tab.local.dump().into_iter().map(shorter).collect::<Vec<_>>(), NOW);
    tab.win(learner(), 2);
    tab.wait(2 * MINUTE);
    assert_eq!((tab.wins(learner()), tab.known(learner()).games.len(), tab.local.keys().len()), (2, 2, 3));
}

#[test]
fn piles_are_listed_in_order_of_size() {
    let mut memories = AllBotData::default();
    for pile in [100, 9, 20] {
        let part = BotKey { rules: format!("matchsticks?pile={pile}").parse().unwrap(), ..learner() };
        memories.apply(part, &Change { trained: pile, ..Change::default() });
    }
    assert_eq!(
        memories.sorted().iter().map(|(_, knowledge)| knowledge.trained).collect::<Vec<_>>(),
        [9, 20, 100]
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn export_then_import_changes_nothing(seed: u64, figure in any::<f64>(), puzzle in ".{0,20}") {
        let mut original = Tab::new();
        original.import(random_backup(seed)).unwrap();
        original.win(fembot(), 1);
        original.annotate(1, Figures::from_iter([("strength".to_owned(), figure)]));
        original.note_solved(&puzzle, 2);
        original.reset(Scope::Bot(BotName::Minimax));
        original.save_game(GameName::Femto, game(fembot(), 2, 3));

        let imported = Import::read(original.backup().to_json().as_bytes(), &[]).unwrap();
        let mut tab = Tab::new();
        for _ in 0..2 {
            tab.carry_out(&BulkChange::Import(imported.clone())).unwrap();
            let reopened = tab.beside();
            prop_assert_eq!(reopened.backup(), original.backup());
            prop_assert_eq!(reopened.journal()[0].figures["strength"].to_bits(), figure.to_bits());
            prop_assert_eq!((&reopened.solved()[0].puzzle, reopened.solved()[0].slips), (&puzzle, 2));
        }
    }
}

#[test]
fn the_six_first_bots_stay_under_the_first_prefix() {
    let mut tab = Tab::new();
    for (id, bot) in (1..).zip(BotName::all()) {
        tab.win(BotKey { bot, ..learner() }, id);
    }
    let changes =
        |prefix| tab.local.keys().into_iter().filter(|key| key.starts_with(prefix)).collect::<Vec<_>>();
    assert_eq!(changes("femto-matchsticks/change/").len(), 6);
    assert!(matches!(&changes("femto-matchsticks.2/change/")[..], [key] if key.contains("/reader/")));
}
