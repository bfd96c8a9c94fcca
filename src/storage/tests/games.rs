//! Tables and unfinished games.

use super::*;

fn on_table(tab: &TestTab) -> Option<GameRecord> {
    tab.table(game_named("matchsticks")).map(|(game, _)| game.clone())
}

#[test]
fn a_game_is_written_once_when_it_changes_and_not_otherwise() {
    let mut tab = TestTab::new();
    tab.put_on_table(&taking(0, &[]));
    for takes in [&[1][..], &[1, 2], &[1, 2, 3], &[1], &[1, 3]] {
        tab.local.sets();
        for _ in 0..3 {
            tab.put_on_table(&taking(1, takes));
        }
        assert_eq!((tab.local.sets(), tab.session.sets(), tab.local.count()), (1, 0, 3));
        assert_eq!(tab.beside().unfinished(), [taking(1, takes)]);
    }
    tab.put_on_table(&taking(1, &[]));
    assert_eq!(tab.beside().unfinished(), []);
}

#[test]
fn a_long_game_is_stored_move_by_move_as_it_would_be_whole() {
    let mut tab = TestTab::new();
    for turns in (1..30).chain([12, 13]) {
        let game = game_from("checkers?bot=random", 1, turns);
        tab.put_on_table(&game);
        assert_eq!(tab.beside().unfinished(), [game]);
    }
}

#[test]
fn each_tab_keeps_its_own_game_and_a_new_tab_takes_the_one_played_last() {
    let mut tab = TestTab::holding(&[], NOW + YEAR);
    tab.put_on_table(&taking(1, &[1]));
    tab.clock.set(NOW);
    tab.beside().put_on_table(&taking(2, &[2]));
    let tab = tab.reloaded();
    assert_eq!(
        (on_table(&tab), tab.export().games),
        (Some(taking(1, &[1])), vec![taking(2, &[2]), taking(1, &[1])])
    );
    assert_eq!(tab.beside().latest_at_table(game_named("matchsticks")), Some(&taking(2, &[2])));
}

#[test]
fn a_new_game_leaves_the_last_among_the_unfinished_even_with_storage_full() {
    let mut tab = TestTab::new();
    tab.put_on_table(&taking(1, &[1]));
    tab.local.leave_free(0);
    tab.put_on_table(&taking(1, &[1, 2]));
    tab.put_on_table(&game_from("matchsticks?pile=9", 0, 0));
    assert_eq!(tab.beside().unfinished(), [taking(1, &[1])]);
    let mut tab = tab.reloaded();
    tab.local.quota.set(None);
    tab.retry();
    assert_eq!(tab.beside().unfinished(), [taking(1, &[1, 2])]);
    assert_eq!(
        tab.beside().latest_at_table(game_named("matchsticks")),
        Some(&game_from("matchsticks?pile=9", 0, 0))
    );
}

#[test]
fn the_further_copy_of_a_game_wins_an_import_and_undo_gives_back_the_other() {
    let file = |takes: &[u8]| Export { games: vec![taking(1, takes)], ..Export::default() };
    let mut tab = TestTab::new();
    tab.put_on_table(&taking(1, &[1, 2]));
    assert_eq!(tab.import(&file(&[1])), Err(Refusal::Nothing));
    assert_eq!(on_table(&tab), Some(taking(1, &[1, 2])));

    tab.import(&file(&[1, 2, 3])).unwrap();
    assert_eq!((tab.unfinished(), on_table(&tab)), (vec![taking(1, &[1, 2, 3])], None));
    tab.undo().unwrap();
    assert_eq!(tab.unfinished(), [taking(1, &[1, 2])]);
}

#[test]
fn two_ways_on_from_one_game_are_two_rows_and_discard_takes_one() {
    let mut tab = TestTab::new();
    tab.put_on_table(&taking(1, &[1]));
    let mut other = tab.beside();
    other.resume(&taking(1, &[1]));
    tab.put_on_table(&taking(1, &[1, 2]));
    other.put_on_table(&taking(1, &[1, 3]));
    other.carry_out(&Change::discarding_game(&taking(1, &[1, 2]))).unwrap();
    tab.reload();
    assert_eq!((tab.unfinished(), on_table(&tab)), (vec![taking(1, &[1, 3])], None));
    assert_eq!(on_table(&other), Some(taking(1, &[1, 3])));
    tab.undo().unwrap();
    assert_eq!(tab.unfinished().len(), 2);
}

#[test]
fn a_finished_game_leaves_the_unfinished_only_once_it_is_saved() {
    let (begun, finished) = (taking(1, &[3; 6]), taking(1, &[3, 3, 3, 3, 3, 3, 2]));
    let mut tab = TestTab::new();
    tab.put_on_table(&begun);
    tab.local.leave_free(0);
    tab.finish(finished.clone(), None);
    tab.put_on_table(&finished);
    assert_eq!((tab.unfinished(), tab.beside().unfinished()), (Vec::new(), vec![begun.clone()]));
    tab.local.quota.set(None);
    tab.retry();
    let mut tab = tab.reloaded();
    assert_eq!((tab.beside().unfinished(), on_table(&tab)), (Vec::new(), Some(finished)));
    assert_eq!(tab.import(&Export { games: vec![begun], ..Export::default() }), Err(Refusal::Nothing));
}

#[test]
fn undoing_the_import_of_a_finished_game_gives_back_the_copy_in_progress() {
    let (begun, mut elsewhere, mut tab) = (taking(1, &[3; 6]), TestTab::new(), TestTab::new());
    elsewhere.finish(taking(1, &[3, 3, 3, 3, 3, 3, 2]), None);
    tab.put_on_table(&begun);
    tab.import(&elsewhere.export()).unwrap();
    assert_eq!(tab.unfinished(), []);
    tab.undo().unwrap();
    assert_eq!(tab.unfinished(), [begun]);
}
