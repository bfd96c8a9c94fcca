use proptest::prelude::*;

use super::{MINUTE, Tab, fembot, fixture_backup, gain, game, learner, neural, random_backup};
use crate::catalogue::GameName;
use crate::session::BotName;
use crate::storage::records::{BotData, NoteTopic, RunOrigin, SaveOutcome};
use crate::storage::scope::{BotKey, Scope};
use crate::storage::transfer::{BulkChange, Export};
use crate::storage::undo::{UndoAction, UndoRefusal};
use crate::util::testing::seeded;

#[test]
fn undo_keeps_the_games_played_since() {
    let (mut tab, mut expected) = (Tab::new(), Tab::new());
    tab.win(learner(), 1);
    tab.import(random_backup(4)).unwrap();
    tab.win(learner(), 2);
    tab.undo().unwrap();
    (1..=2).for_each(|id| _ = expected.win(learner(), id));
    assert_eq!(tab.memories(), expected.memories());
    assert_eq!(tab.journal().len(), 2);
}

#[test]
fn no_number_of_runs_buries_a_reset() {
    let mut tab = Tab::new();
    tab.win(fembot(), 1);
    tab.reset(Scope::All);
    (0..30).for_each(|_| _ = tab.train(learner(), 1));
    while tab.undo().is_ok() {}
    assert_eq!((tab.wins(fembot()), tab.knowledge(learner()).trained), (1, 20));
}

#[test]
fn a_reset_can_be_undone_with_storage_full_and_after_a_reload() {
    for scope in [Scope::All, Scope::Bot(BotName::Learner), Scope::Topic(NoteTopic::Game)] {
        let mut tab = Tab::new();
        tab.import(fixture_backup()).unwrap();
        tab.win(learner(), 1);
        tab.wait(2 * MINUTE);
        tab.local.fill();
        let stored = tab.backup();
        tab.win(learner(), 2);
        tab.win(BotKey { bot: BotName::Random, ..fembot() }, 3);
        tab.save_game(GameName::Matchsticks, game(learner(), 4, 2));
        let before = tab.backup();

        assert!(tab.could_undo(&BulkChange::Reset(scope)));
        tab.reset(scope);
        assert!(tab.contents(scope).is_empty());
        tab = tab.reloaded();
        assert_eq!(tab.undo(), Ok(UndoAction::Reset(scope)));
        assert_eq!(tab.backup(), before, "{scope}");
        assert!(tab.beside().wins(learner()) >= stored.memories.get(learner()).record.won);
    }
}

#[test]
fn an_undo_that_does_not_fit_changes_nothing_and_stays_on_offer() {
    let mut tab = Tab::new();
    tab.import(fixture_backup()).unwrap();
    tab.reset(Scope::All);
    tab.local.fill();
    let before = tab.local.dump();
    assert_eq!(
        (tab.undo(), tab.local.dump()),
        (Err(UndoRefusal::Full(UndoAction::Reset(Scope::All))), before)
    );
    tab.local.quota.set(None);
    tab.undo().unwrap();
    assert_eq!(tab.backup(), fixture_backup());
}

#[test]
fn it_is_known_beforehand_when_there_will_be_no_undo() {
    for quota in [1_000, 50_000, 100_000, 200_000] {
        let mut tab = Tab::new();
        tab.beside().import(fixture_backup()).unwrap();
        tab.reload();
        tab.session.quota.set(Some(quota));
        let promised = tab.could_undo(&BulkChange::Reset(Scope::All));
        assert_eq!(promised, quota >= 100_000);
        tab.reset(Scope::All);
        assert_eq!(tab.undo().is_ok(), promised);
    }
}

#[test]
fn a_duplicated_tab_cannot_undo_the_same_deed() {
    let mut tab = Tab::new();
    tab.win(learner(), 1);
    tab.reset(Scope::All);
    let mut copy = tab.duplicate();
    assert!(tab.undo().is_ok() && copy.undo() == Err(UndoRefusal::Nothing));
    assert_eq!(copy.wins(learner()), 1);
}

#[test]
fn an_undo_leaves_other_tabs_their_runs_and_their_undos() {
    let mut first = Tab::new();
    let mut second = first.beside();
    first.train(learner(), 5);
    second.train(learner(), 7);
    let mut run = second.begin_run(learner(), RunOrigin::Saved);
    first.undo().unwrap();
    assert_eq!(second.save_run(&mut run, &gain(learner(), 100), 100), SaveOutcome::Saved);
    assert_eq!(second.knowledge(learner()).learning.tallies.get(2), 107);
    assert!(second.undo().is_ok() && second.undo().is_ok() && second.memories().is_empty());
}

#[test]
fn what_another_tab_has_wiped_does_not_come_back() {
    let mut tab = Tab::new();
    tab.win(learner(), 1);
    tab.win(fembot(), 2);
    tab.reset(Scope::All);
    tab.train(learner(), 5);
    tab.beside().reset(Scope::Bot(BotName::Learner));
    assert_eq!(tab.undo(), Ok(UndoAction::Reset(Scope::All)));
    assert_eq!((tab.knowledge(learner()), tab.wins(fembot())), (BotData::default(), 1));
}

#[test]
fn a_game_still_counts_once_after_a_run_is_undone() {
    let mut tab = Tab::new();
    tab.win(learner(), 1);
    tab.reset(Scope::Topic(NoteTopic::Game));
    tab.train(learner(), 5);
    tab.undo().unwrap();
    assert!(!tab.beside().win(learner(), 1));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_deeds_unwind_and_rewind_through_the_same_states(steps in prop::collection::vec((0..7_u32, 1..99_u32), 1..8)) {
        let mut tab = Tab::new();
        tab.win(learner(), 1);
        tab.note_solved("2026-12-25", 0);
        let mut states = vec![tab.backup()];
        for (kind, number) in steps {
            match kind {
                0 => tab.reset(Scope::All),
                1 => tab.reset(Scope::Bot(BotName::Learner)),
                2 => tab.reset(Scope::Topic(NoteTopic::Puzzle)),
                3 => tab.import(Export { games: vec![game(fembot(), number.into(), 2)], ..random_backup(number.into()) }).unwrap(),
                4 => _ = tab.train(neural(), number),
                5 => _ = tab.train(learner(), number),
                _ => {
                    let mut run = tab.begin_run(learner(), RunOrigin::Blank);
                    (1..=2).for_each(|done| _ = tab.save_run(&mut run, &gain(learner(), done), done));
                }
            }
            tab.wait(u64::from(number) * 1_000);
            states.push(tab.backup());
        }
        for state in states.iter().rev().skip(1) {
            tab = tab.reloaded();
            tab.undo().unwrap();
            prop_assert_eq!(&tab.beside().backup(), state);
        }
        prop_assert_eq!(tab.undo(), Err(UndoRefusal::Nothing));
        for state in &states[1..] {
            tab.redo().unwrap();
            prop_assert_eq!(&tab.beside().backup(), state);
        }
    }
}
