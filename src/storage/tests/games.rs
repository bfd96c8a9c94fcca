use super::{MINUTE, NOW, Tab, YEAR, fembot, fixture_backup, game};
use crate::catalogue::GameName;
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
    let mut games = idle.backup().games;
    games.sort_by_key(|saved| saved.id);
    assert_eq!(games, [game(fembot(), 1, 2), game(fembot(), 2, 2)]);

    second.win(fembot(), 1);
    assert_eq!(second.backup().games, [game(fembot(), 2, 2)]);
}

#[test]
fn a_duplicated_tab_leaves_the_originals_game_alone() {
    let mut tab = Tab::new();
    tab.save_game(FEMTO, game(fembot(), 1, 2));
    let mut copy = tab.duplicate();
    assert_eq!(copy.game(FEMTO), Some(game(fembot(), 1, 2)));
    copy.save_game(FEMTO, game(fembot(), 2, 2));
    tab = tab.reloaded();
    assert_eq!((tab.game(FEMTO), tab.beside().backup().games.len()), (Some(game(fembot(), 1, 2)), 2));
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
    tab.import(fixture_backup()).unwrap();
    tab.undo().unwrap();
    assert_eq!((tab.game(FEMTO), tab.beside().game(FEMTO)), (None, None));

    tab.save_game(FEMTO, own.clone());
    tab.import(fixture_backup()).unwrap();
    assert_eq!(tab.game(FEMTO).unwrap().id, 42);
    tab.save_game(FEMTO, since.clone());
    tab.undo().unwrap();
    assert_eq!((tab.game(FEMTO), tab.backup().games), (Some(since.clone()), vec![since, own]));
}

#[test]
fn resuming_a_game_sets_aside_the_one_on_the_table() {
    let (own, other) = (game(fembot(), 1, 2), game(fembot(), 2, 2));
    let mut tab = Tab::new();
    tab.save_game(FEMTO, own.clone());
    tab.beside().save_game(FEMTO, other.clone());
    tab.resume(&other);
    tab.wait(MINUTE);
    assert_eq!((tab.game(FEMTO), tab.backup().games), (Some(other.clone()), vec![other, own]));
}

#[test]
fn a_game_set_aside_with_storage_full_is_kept_until_there_is_room() {
    let mut tab = Tab::new();
    tab.save_game(FEMTO, game(fembot(), 1, 2));
    tab.local.fill();
    tab.resume(&game(fembot(), 2, 2));
    assert_eq!((tab.backup().games.len(), tab.has_unsaved()), (2, true));
    tab.local.quota.set(None);
    tab.retry();
    assert_eq!((tab.beside().backup().games.len(), tab.has_unsaved()), (2, false));
    assert_eq!(tab.beside().game(FEMTO), Some(game(fembot(), 2, 2)));
}

#[test]
fn the_shelf_is_bounded_and_idle_tabs_push_no_game_off_it() {
    let mut tab = Tab::new();
    (1..=60).for_each(|id| tab.beside().save_game(FEMTO, game(fembot(), id, 2)));
    (0..60).for_each(|_| tab.beside().save_game(FEMTO, game(fembot(), 0, 0)));
    tab.wait(MINUTE);
    assert_eq!((tab.local.keys().len(), tab.backup().games.len()), (50, 49));
}

#[test]
fn a_game_outlives_a_reload_with_storage_full() {
    let mut tab = Tab::new();
    tab.local.fill();
    tab.save_game(FEMTO, game(fembot(), 1, 2));
    assert!(tab.has_unsaved());
    assert_eq!(tab.reloaded().backup().games, [game(fembot(), 1, 2)]);
}
