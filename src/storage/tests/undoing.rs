use proptest::prelude::*;

use super::{MINUTE, Tab, fembot, fixture_export, gain, game, learner, neural, random_export};
use crate::bot::Tallies;
use crate::catalogue::GameName;
use crate::session::BotName;
use crate::storage::data::{BotData, BotKey, Scope};
use crate::storage::format::NoteTopic;
use crate::storage::records::{RunOrigin, SaveOutcome};
use crate::storage::transfer::{BulkChange, Export, Import, UndoOffer};
use crate::storage::undo::{UndoAction, UndoDirection, UndoRefusal};
use crate::util::testing::seeded;

#[test]
fn undo_keeps_the_games_played_since() {
    let (mut tab, mut expected) = (Tab::new(), Tab::new());
    tab.win(learner(), 1);
    tab.import(random_export(4)).unwrap();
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
        tab.import(fixture_export()).unwrap();
        tab.win(learner(), 1);
        tab.wait(2 * MINUTE);
        tab.local.fill();
        let stored = tab.export();
        tab.win(learner(), 2);
        tab.win(BotKey { bot: BotName::Random, ..fembot() }, 3);
        tab.save_game(GameName::Matchsticks, game(learner(), 4, 2));
        let before = tab.export();

        assert_ne!(tab.preview(&BulkChange::Reset(scope)).undo, UndoOffer::Never);
        tab.reset(scope);
        assert_ne!(tab.export(), before);
        tab = tab.reloaded();
        assert_eq!(tab.undo(), Ok(UndoAction::Reset(scope)));
        assert_eq!(tab.export(), before, "{scope}");
        assert!(tab.beside().wins(learner()) >= stored.bots.get(learner()).record.won);
    }
}

#[test]
fn an_undo_that_does_not_fit_changes_nothing_and_stays_on_offer() {
    let mut tab = Tab::new();
    tab.import(fixture_export()).unwrap();
    tab.reset(Scope::All);
    tab.store.log.index.remove_spare_copies();
    tab.local.fill();
    let before = tab.local.dump();
    assert_eq!(
        (tab.undo(), tab.local.dump()),
        (Err(UndoRefusal::Full(UndoAction::Reset(Scope::All))), before)
    );
    tab.local.quota.set(None);
    tab.undo().unwrap();
    assert_eq!(tab.export(), fixture_export());
}

#[test]
fn what_the_preview_promises_of_undo_holds() {
    let mut offers = Vec::new();
    for (session, room) in [(1_000, 1_000), (1_000, 200_000), (200_000, 1_000), (200_000, 200_000)] {
        let mut tab = Tab::new();
        tab.train(neural(), 1);
        tab = tab.beside();
        tab.session.quota.set(Some(session));
        tab.local.quota.set(Some(tab.local.used() + room));
        let mut export = Export::default();
        export.bots.set(neural(), BotData { learning: gain(neural(), 2), ..BotData::default() });
        let offer = tab
            .preview(&BulkChange::Import(Import::Everything { export: export.clone(), unreadable: 0 }))
            .undo;
        tab.import(export).unwrap();
        assert_eq!(tab.beside().reversible(UndoDirection::Undo).is_some(), offer == UndoOffer::Lasting);
        assert_eq!(tab.undo().is_ok(), offer != UndoOffer::Never);
        offers.push(offer);
    }
    assert_eq!(offers, [UndoOffer::Never, UndoOffer::Lasting, UndoOffer::UntilTabCloses, UndoOffer::Lasting]);
}

#[test]
fn the_latest_reset_import_or_overwritten_bot_can_be_undone_after_its_tab_has_closed() {
    let actions: [&dyn Fn(&mut Tab); 4] = [
        &|tab| tab.reset(Scope::All),
        &|tab| tab.import(random_export(3)).unwrap(),
        &|tab| tab.carry_out(&BulkChange::Import(Import::Tally(learner(), Tallies::default()))).unwrap(),
        &|tab| {
            let mut run = tab.begin_run(learner(), RunOrigin::Blank);
            (1..=3).for_each(|done| _ = tab.save_run(&mut run, &gain(learner(), done), done));
        },
    ];
    for action in actions {
        let (mut closed, mut expected) = (Tab::new(), Tab::new());
        closed.win(learner(), 1);
        action(&mut closed);
        closed.train(neural(), 1);
        closed.undo().unwrap();
        let mut tab = closed.beside();
        tab.win(learner(), 2);
        tab.wait(99 * MINUTE);
        tab.undo().unwrap();
        (1..=2).for_each(|id| _ = expected.win(learner(), id));
        assert_eq!((tab.memories(), tab.journal_ids()), (expected.memories(), vec![1, 2]));
        assert_eq!([closed.undo(), tab.beside().undo()], [Err(UndoRefusal::Nothing); 2]);
        tab.redo().unwrap();
        assert!(tab.beside().undo().is_ok());
    }
}

#[test]
fn a_bots_own_undo_takes_back_nothing_wider() {
    let mut tab = Tab::new();
    tab.win(learner(), 1);
    tab.reset(Scope::Key(learner()));
    assert!(tab.reversible_for(UndoDirection::Undo, neural()).is_none());
    assert!(tab.reverse_for(UndoDirection::Undo, learner()).is_ok());
    tab.reset(Scope::All);
    assert!(tab.reversible_for(UndoDirection::Undo, learner()).is_none());
}

#[test]
fn the_spare_copy_makes_way_for_new_games() {
    let mut tab = Tab::new();
    tab.import(fixture_export()).unwrap();
    tab.reset(Scope::All);
    tab.local.fill();
    tab.win(learner(), 1);
    assert!(
        !tab.has_unsaved() && tab.beside().undo().is_err() && tab.reversible(UndoDirection::Undo).is_some()
    );
}

#[test]
fn a_tally_from_another_tab_stays_and_the_record_comes_back() {
    let mut tab = Tab::new();
    tab.win(learner(), 1);
    tab.reset(Scope::All);
    let tallies = Tallies::from_array(&[7, 7]);
    tab.beside().carry_out(&BulkChange::Import(Import::Tally(learner(), tallies.clone()))).unwrap();
    let report = UndoDirection::Undo.report(tab.reverse(UndoDirection::Undo));
    assert_eq!(
        report,
        "You have undone the reset of everything, except for what another tab has replaced since."
    );
    assert_eq!((tab.wins(learner()), &*tab.knowledge(learner()).learning.tallies), (1, &tallies));
}

#[test]
fn undo_says_when_a_newer_network_has_stayed() {
    let mut tab = Tab::new();
    tab.train(neural(), 5);
    tab.reset(Scope::All);
    tab.beside().train(neural(), 7);
    assert!(
        UndoDirection::Undo.report(tab.reverse(UndoDirection::Undo)).ends_with("a newer network has stayed.")
    );
    assert_eq!(tab.knowledge(neural()).learning, gain(neural(), 7));
}

#[test]
fn the_preview_says_when_reader_will_forget() {
    let says_so = |tab: &Tab| {
        tab.preview(&BulkChange::Reset(Scope::Topic(NoteTopic::Game)))
            .consequence
            .contains("Reader will forget")
    };
    let (mut tab, reader) = (Tab::new(), BotKey { bot: BotName::Reader, ..fembot() });
    tab.win(reader, 1);
    assert!(says_so(&tab) && !tab.known(reader).games.is_empty());
    tab.reset(Scope::Bot(BotName::Reader));
    assert!(!says_so(&tab) && tab.known(reader).games.is_empty());
}

#[test]
fn a_duplicated_tab_cannot_undo_the_same_action() {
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
    fn any_actions_unwind_and_rewind_through_the_same_states(steps in prop::collection::vec((0..7_u32, 1..99_u32), 1..8)) {
        let mut tab = Tab::new();
        tab.win(learner(), 1);
        tab.note_solved("2026-12-25", 0);
        let mut states = vec![tab.export()];
        for (kind, number) in steps {
            match kind {
                0 => tab.reset(Scope::All),
                1 => tab.reset(Scope::Bot(BotName::Learner)),
                2 => tab.reset(Scope::Topic(NoteTopic::Puzzle)),
                3 => tab.import(Export { games: vec![game(fembot(), number.into(), 2)], ..random_export(number.into()) }).unwrap(),
                4 => _ = tab.train(neural(), number),
                5 => _ = tab.train(learner(), number),
                _ => {
                    let mut run = tab.begin_run(learner(), RunOrigin::Blank);
                    (1..=2).for_each(|done| _ = tab.save_run(&mut run, &gain(learner(), done), done));
                }
            }
            tab.wait(u64::from(number) * 1_000);
            states.push(tab.export());
        }
        for state in states.iter().rev().skip(1) {
            tab = tab.reloaded();
            tab.undo().unwrap();
            prop_assert_eq!(&tab.beside().export(), state);
        }
        prop_assert_eq!(tab.undo(), Err(UndoRefusal::Nothing));
        for state in &states[1..] {
            tab.redo().unwrap();
            prop_assert_eq!(&tab.beside().export(), state);
        }
    }
}
