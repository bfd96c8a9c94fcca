use proptest::prelude::*;

use super::{Tab, fembot, fixture_export, game, journal_of, learner, neural, parsed, random_export};
use crate::catalogue::GameName;
use crate::session::{BotName, Figures};
use crate::storage::data::Scope;
use crate::storage::records::Preference;
use crate::storage::transfer::{BulkChange, Export, Import};
use crate::util::testing::seeded;

#[test]
fn an_import_replaces_the_bots_and_adds_the_rest() {
    let (mut phone, mut laptop) = (Tab::new(), Tab::new());
    for (tab, id, puzzle) in [(&mut phone, 2, "phone"), (&mut laptop, 3, "laptop")] {
        tab.win(fembot(), 1);
        tab.wait(id);
        tab.win(if id == 2 { learner() } else { neural() }, id);
        tab.note_solved("both", id as u32);
        tab.note_solved(puzzle, 0);
        tab.save_game(GameName::Femto, game(fembot(), 10 + id, 2));
    }
    let before = laptop.export();
    let import = BulkChange::Import(Import::Everything { export: phone.export(), unreadable: 0 });
    assert_eq!(
        laptop.preview(&import).counts.unwrap(),
        "New here: 1 finished game, 1 unfinished game, 1 solved puzzle"
    );
    for _ in 0..2 {
        laptop.carry_out(&import).unwrap();
        let solved: Vec<_> =
            laptop.solved().into_iter().map(|solved| (solved.puzzle, solved.slips)).collect();
        assert_eq!(solved, [("phone".into(), 0), ("both".into(), 3), ("laptop".into(), 0)]);
        assert_eq!((laptop.journal_ids(), laptop.memories()), (vec![1, 2, 3], phone.memories()));
        assert_eq!(laptop.games_in_progress().iter().map(|game| game.id).collect::<Vec<_>>(), [12, 13]);
    }
    assert!(laptop.undo().is_ok() && laptop.undo().is_ok());
    assert_eq!(laptop.beside().export(), before);
}

#[test]
fn reset_and_then_import_is_an_exact_restore() {
    let mut tab = Tab::new();
    tab.import(fixture_export()).unwrap();
    let json = tab.export().to_json();
    tab.win(learner(), 1);
    tab.save_game(GameName::Femto, game(fembot(), 2, 2));
    tab.beside().save_game(GameName::Femto, game(fembot(), 3, 2));
    tab.reset(Scope::All);
    tab.import(parsed(&json)).unwrap();
    assert_eq!(tab.export().to_json(), json);
}

#[test]
fn the_rescue_export_from_full_storage_is_taken_by_an_empty_browser() {
    let mut full = Tab::new();
    full.import(Export { bots: fixture_export().bots, ..journal_of(1..=30) }).unwrap();
    full.store.log.index.remove_spare_copies();
    full.local.fill();
    (1..=5).for_each(|id| _ = full.win(learner(), id));
    for quota in [full.local.used(), full.local.used() / 3] {
        let mut empty = Tab::new();
        empty.local.quota.set(Some(quota));
        empty.import(parsed(&full.export().to_json())).unwrap();
        assert_eq!((empty.export(), empty.has_unsaved()), (full.export(), true));
        empty.local.quota.set(None);
        empty.retry();
        assert_eq!(empty.beside().export(), full.export());
    }
}

#[test]
fn one_bots_export_replaces_only_that_bots_learning() {
    let (mut source, mut tab) = (Tab::new(), Tab::new());
    source.train(neural(), 7);
    tab.win(neural(), 1);
    tab.win(learner(), 2);
    let import = Import::read(&source.export_bot(neural()), &[]).unwrap();
    assert!(import.clone().confined_to(learner()).is_err());
    tab.carry_out(&BulkChange::Import(import)).unwrap();
    assert_eq!(tab.knowledge(neural()).learning, source.knowledge(neural()).learning);
    assert_eq!((tab.knowledge(neural()).trained, tab.wins(neural()), tab.wins(learner())), (7, 1, 1));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn export_import_export_gives_the_same(
        seed: u64,
        figure in any::<f64>(),
        puzzle in ".{0,2000}",
        finished in prop::sample::select(vec![0, 3, 1_200]),
        unfinished in prop::sample::select(vec![0, 2, 55]),
    ) {
        let mut original = Tab::new();
        original.import(Export { bots: random_export(seed).bots, ..journal_of(0..finished) }).unwrap();
        original.win(fembot(), 1);
        original.annotate(1, Figures::from_iter([("strength".to_owned(), figure)]));
        original.note_solved(&puzzle, 2);
        original.set_preference(Preference::named("name"), &puzzle);
        original.reset(Scope::Bot(BotName::Minimax));
        for id in 0..unfinished {
            let key = if (seed >> (id % 64)) & 1 == 0 { fembot() } else { learner() };
            original.save_game(key.rules.name(), game(key, 100 + id, 2));
        }

        let json = original.export().to_json();
        let (export, mut tab) = (parsed(&json), Tab::new());
        prop_assert_eq!((export.games.len() as u64, original.journal_length() as u64), (unfinished, finished + 1));
        for _ in 0..2 {
            tab.import(export.clone()).unwrap();
            let reopened = tab.beside();
            prop_assert!(reopened.export().to_json() == json);
            prop_assert_eq!(reopened.played(1).unwrap().figures["strength"].to_bits(), figure.to_bits());
        }
    }
}
