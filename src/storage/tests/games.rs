use super::{MINUTE, NOW, Tab, YEAR, fembot, fixture_export, game, learner};
use crate::catalogue::GameName;
use crate::session::GameRecord;
use crate::storage::data::Scope;
use crate::storage::format::NoteTopic;
use crate::storage::key_value::Storage;

const FEMTO: GameName = GameName::Femto;

#[test]
fn an_export_holds_every_tabs_game_once() {
    let mut first = Tab::new();
    let (mut second, mut idle) = (first.beside(), first.beside());
    first.save_game(FEMTO, game(fembot(), 1, 2));
    second.save_game(FEMTO, game(fembot(), 2, 2));
    first.beside().save_game(FEMTO, game(fembot(), 1, 1));
    idle.save_game(FEMTO, game(fembot(), 0, 0));
    idle.reload();
    let mut games = idle.export().games;
    games.sort_by_key(|saved| saved.id);
    assert_eq!(games, [game(fembot(), 1, 2), game(fembot(), 2, 2)]);

    second.win(fembot(), 1);
    assert_eq!(second.export().games, [game(fembot(), 2, 2)]);
}

#[test]
fn a_duplicated_tab_leaves_the_originals_game_alone() {
    let mut tab = Tab::new();
    tab.save_game(FEMTO, game(fembot(), 1, 2));
    let mut copy = tab.duplicate();
    assert_eq!(copy.game(FEMTO), Some(game(fembot(), 1, 2)));
    copy.save_game(FEMTO, game(fembot(), 2, 2));
    tab = tab.reloaded();
    assert_eq!((tab.game(FEMTO), tab.beside().export().games.len()), (Some(game(fembot(), 1, 2)), 2));
}

#[test]
fn a_new_tab_resumes_the_game_played_last_whatever_the_clock_said() {
    let mut ahead = Tab::holding(&[], NOW + YEAR);
    ahead.save_game(FEMTO, game(fembot(), 1, 2));
    ahead.clock.set(NOW);
    ahead.beside().save_game(FEMTO, game(fembot(), 2, 2));
    assert_eq!(ahead.beside().game(FEMTO), Some(game(fembot(), 2, 2)));
}

#[test]
fn undoing_an_import_takes_away_its_game_and_spares_one_begun_since() {
    let (own, since) = (game(fembot(), 1, 2), game(fembot(), 2, 2));
    let mut tab = Tab::new();
    tab.import(fixture_export()).unwrap();
    tab.undo().unwrap();
    assert_eq!((tab.game(FEMTO), tab.beside().game(FEMTO)), (None, None));

    tab.save_game(FEMTO, own.clone());
    tab.import(fixture_export()).unwrap();
    assert_eq!(tab.game(FEMTO).unwrap().id, 42);
    tab.save_game(FEMTO, since.clone());
    tab.undo().unwrap();
    assert_eq!((tab.game(FEMTO), tab.export().games), (Some(since.clone()), vec![since, own]));
}

#[test]
fn resuming_a_game_sets_aside_the_one_on_the_table() {
    let (own, other) = (game(fembot(), 1, 2), game(fembot(), 2, 2));
    let mut tab = Tab::new();
    tab.save_game(FEMTO, own.clone());
    tab.beside().save_game(FEMTO, other.clone());
    tab.resume(&other);
    tab.wait(MINUTE);
    assert_eq!((tab.game(FEMTO), tab.export().games), (Some(other.clone()), vec![other, own]));
}

#[test]
fn a_game_set_aside_with_storage_full_is_kept_until_there_is_room() {
    let mut tab = Tab::new();
    tab.save_game(FEMTO, game(fembot(), 1, 2));
    tab.local.fill();
    tab.resume(&game(fembot(), 2, 2));
    assert_eq!((tab.export().games.len(), tab.has_unsaved()), (2, true));
    tab.local.quota.set(None);
    tab.retry();
    assert_eq!((tab.beside().export().games.len(), tab.has_unsaved()), (2, false));
    assert_eq!(tab.beside().game(FEMTO), Some(game(fembot(), 2, 2)));
}

#[test]
fn every_unfinished_game_is_kept_and_idle_tabs_leave_nothing_behind() {
    let mut tab = Tab::new();
    (1..=60).for_each(|id| tab.beside().save_game(FEMTO, game(fembot(), id, 2)));
    (0..60).for_each(|_| tab.beside().save_game(FEMTO, game(fembot(), 0, 0)));
    tab.wait(MINUTE);
    assert_eq!((tab.local.keys().len(), tab.export().games.len()), (61, 60));
}

#[test]
fn a_new_game_sets_aside_the_one_in_progress() {
    let (first, second) = (game(fembot(), 1, 2), game(fembot(), 2, 2));
    let mut tab = Tab::new();
    for next in [first.clone(), game(fembot(), 0, 0), second.clone(), game(fembot(), 0, 0)] {
        tab.save_game(FEMTO, next);
    }
    assert_eq!(tab.beside().game(FEMTO), Some(game(fembot(), 0, 0)));
    assert_eq!(tab.beside().games_in_progress(), [second.clone(), first.clone()]);
    tab.resume(&first);
    assert_eq!(tab.games_in_progress(), [first, second]);
    assert!(tab.win(fembot(), 1));
}

#[test]
fn a_discarded_game_goes_from_every_tab_that_has_closed_and_can_be_brought_back() {
    let mut tab = Tab::new();
    tab.beside().save_game(FEMTO, game(fembot(), 1, 1));
    tab.beside().save_game(FEMTO, game(fembot(), 1, 2));
    tab.save_game(FEMTO, game(fembot(), 1, 2));
    tab.discard_game(1);
    assert_eq!(
        (tab.games_in_progress(), tab.beside().games_in_progress(), tab.game(FEMTO)),
        (vec![], vec![], None)
    );
    tab.undo().unwrap();
    assert_eq!(tab.beside().games_in_progress(), [game(fembot(), 1, 2)]);
}

#[test]
fn a_game_that_was_finished_another_way_is_no_longer_listed() {
    let closed = Tab::new();
    closed.beside().save_game(FEMTO, game(fembot(), 1, 3));
    let mut tab = closed.beside();
    tab.finish(GameRecord { id: 1, ..game(fembot(), 9, usize::MAX) }, None);
    assert_eq!((tab.games_in_progress(), tab.game(FEMTO)), (vec![], None));
    tab.reset(Scope::Topic(NoteTopic::Game));
    assert_eq!(tab.games_in_progress(), []);
}

#[test]
fn a_restored_game_counts_unless_the_journal_has_it_finished() {
    let name = learner().rules.name();
    let mut tab = Tab::new();
    tab.save_game(name, game(learner(), 1, 2));
    let export = tab.export();
    tab.win(learner(), 1);
    tab.save_game(name, game(learner(), 1, usize::MAX));
    tab.import(export.clone()).unwrap();
    assert_eq!((tab.games_in_progress(), tab.journal_ids()), (vec![], vec![1]));

    tab.undo().unwrap();
    tab.reset(Scope::Topic(NoteTopic::Game));
    tab.import(export).unwrap();
    assert_eq!(tab.game(name), Some(game(learner(), 1, 2)));
    assert!(tab.win(learner(), 1) && tab.wins(learner()) == 1);
}

#[test]
fn a_game_outlives_a_reload_with_storage_full() {
    let mut tab = Tab::new();
    tab.local.fill();
    tab.save_game(FEMTO, game(fembot(), 1, 2));
    assert!(tab.has_unsaved());
    assert_eq!(tab.reloaded().export().games, [game(fembot(), 1, 2)]);
}
