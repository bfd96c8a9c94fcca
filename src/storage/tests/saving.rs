//! Finished games, lessons and runs: in two tabs, with storage full, and as they are folded.

use super::*;
use crate::storage::format::StoredPreference;

fn keys_on(tab: &TestTab, topic: &str) -> Vec<String> {
    tab.local.keys().into_iter().filter(|key| key.contains(&format!(".4/{topic}/"))).collect()
}

#[test]
fn a_finished_game_is_one_write_so_it_counts_wholly_or_not_at_all() {
    for free in (0..900).step_by(50) {
        let mut tab = TestTab::new();
        tab.local.leave_free(free);
        tab.win(learner(), 1);
        let (saved, later) = (tab.local.sets() as u32, tab.beside());
        assert_eq!(
            (later.journal_length() as u32, later.record(learner()).won, later.learner().0),
            (saved, saved, saved)
        );
        assert_eq!((tab.has_unsaved(), tab.record(learner()).won), (saved == 0, 1));
    }
}

#[test]
fn a_game_that_two_tabs_finish_alike_counts_once() {
    let (mut first, mut second) = (TestTab::new(), TestTab::holding(&[], NOW + 5));
    assert_eq!((first.win(learner(), 1), second.win(learner(), 1)), (Some(1), Some(1)));
    first.local.apply(&second.local.outbox.take());
    assert_eq!(first.win(learner(), 1), None);
    first.win(learner(), 2);
    first.wait(2 * MINUTE);
    assert_eq!((first.beside().learner(), first.journal_ids()), ((2, vec![2, 0, 0]), vec![1, 2]));
}

#[test]
fn a_game_that_two_tabs_finish_differently_is_two_games() {
    let (won, lost) =
        (won_game(fembot(), 1), GameRecord::example(1, "matchsticks?pile=3&bot=fembot", &[(1, 0), (0, 2)]));
    let (mut first, mut second) = (TestTab::new(), TestTab::holding(&[], NOW + 5));
    first.finish(won, None);
    second.finish(lost.clone(), None);
    first.local.apply(&second.local.outbox.take());
    first.reload();
    let (ids, export) = (first.journal_ids(), parsed(&first.export().to_json()));
    assert_eq!((first.record(fembot()), ids[0]), (WinRecord { won: 1, lost: 1, drawn: 0 }, 1));
    assert_eq!(first.played(ids[1]).unwrap().game, GameRecord { id: ids[1], ..lost.clone() });
    assert_eq!((first.finish(lost, None), first.import(&export)), (None, Err(Refusal::Nothing)));
}

#[test]
fn what_waits_for_room_outlives_a_reload_and_another_tabs_snapshot() {
    let mut tab = TestTab::new();
    tab.win(learner(), 1);
    tab.local.leave_free(0);
    tab.win(learner(), 2);
    let tab = tab.reloaded();
    assert_eq!((tab.has_unsaved(), tab.learner().0, tab.beside().learner().0), (true, 2, 1));

    tab.local.quota.set(None);
    tab.clock.set(NOW + MINUTE);
    let mut other = tab.beside();
    other.win(learner(), 3);
    other.wait(2 * MINUTE);
    assert_eq!(keys_on(&other, "snapshot").len(), 1);
    // It was discarded out of sight, with no chance to try again.
    tab.tab.leave(&tab.view);
    let tab = TestTab::open(tab.local, tab.session, tab.clock);
    assert_eq!((tab.has_unsaved(), tab.beside().learner().0, tab.journal_length()), (false, 3, 3));
}

#[test]
fn figures_replace_a_game_only_once_they_are_saved_and_teach_nothing_again() {
    let mut tab = TestTab::new();
    let figures = Figures::from([("strength".to_owned(), 0.1 + 0.2)]);
    tab.win(learner(), 1);
    tab.local.leave_free(0);
    tab.annotate(1, figures.clone());
    assert_eq!((tab.played(1).unwrap().figures.len(), tab.beside().played(1).unwrap().figures.len()), (1, 0));
    tab.local.quota.set(None);
    tab.retry();
    let later = tab.beside();
    assert_eq!((&later.played(1).unwrap().figures, later.learner().0), (&figures, 1));
    assert_eq!((keys_on(&tab, "game").len(), keys_on(&tab, "lesson").len()), (1, 0));
}

#[test]
fn what_cannot_be_read_is_left_alone_until_it_is_deleted_for_good() {
    for (value, fault) in
        [("{\"version\":4,", Unreadable::Damaged), ("{\"version\":9,\"data\":[]}", Unreadable::Newer)]
    {
        let mut tab = TestTab::new();
        tab.load(15);
        tab.win(fembot(), 1);
        let key = keys_on(&tab, "snapshot").remove(0);
        tab.local.set(&key, value).unwrap();
        let mut tab = tab.beside();
        tab.win(learner(), 2);
        tab.win(learner(), 3);
        tab.wait(2 * MINUTE);
        assert_eq!((tab.faults(), tab.learner().0, tab.journal_length()), (vec![fault], 2, 3));

        tab.carry_out(&Change::ResetUnreadable).unwrap();
        assert_eq!((tab.beside().faults(), tab.local.get(&key).as_deref()), (Vec::new(), Some(value)));
        let change = tab.way_to_make_room().unwrap();
        tab.carry_out(&change).unwrap();
        assert_eq!((tab.local.get(&key), tab.beside().learner().0), (None, 2));
    }
}

#[test]
fn a_wrong_clock_misdates_only_its_own_game_and_lessons_are_still_folded() {
    let mut tab = TestTab::holding(&[], NOW + YEAR);
    tab.win(learner(), 1);
    tab.clock.set(NOW);
    tab.win(learner(), 2);
    assert_eq!(tab.journal().iter().map(|played| played.finished).collect_vec(), [NOW + YEAR, NOW]);
    for _ in 0..3 {
        tab.wait(2 * MINUTE);
    }
    assert_eq!((keys_on(&tab, "snapshot").len(), tab.beside().learner().0), (1, 2));
}

#[test]
fn ten_thousand_games_fit_and_the_record_needs_none_of_them_read() {
    let mut tab = TestTab::new();
    tab.import(&journal_of(0..10_000)).unwrap();
    tab.local.reads.set(0);
    let mut later = tab.beside();
    later.win(fembot(), 1);
    assert_eq!((later.journal_length(), later.record(fembot()).won), (10_001, 10_001));
    assert!(tab.local.reads.get() < 10);
}

#[test]
fn an_export_is_due_once_there_is_much_to_lose_since_the_last_offer() {
    // A clock that was once ahead must not keep it due.
    let mut tab = TestTab::holding(&[], NOW + YEAR);
    tab.put_on_table(&taking(30, &[1]));
    for id in 1..=20 {
        assert!(!tab.is_export_due());
        tab.clock.set(NOW + id * MINUTE);
        tab.win(fembot(), id);
    }
    assert!(tab.is_export_due());
    tab.put_off_export();
    assert!(!tab.beside().is_export_due());
}

#[test]
fn room_counts_other_sites_as_javascript_does() {
    let storage = MemoryStorage::default();
    storage.set("neighbour", "é😀").unwrap();
    assert_eq!((storage.usage(), storage.free()), (Usage { ours: 0, other_sites: 12 }, QUOTA - 12));
}

#[test]
fn the_latest_put_wins_whatever_the_clock_said_and_two_tabs_lose_neither_key() {
    let named = |name: &str, choice: u8| StoredPreference { name: name.to_owned(), choice: choice.into() };
    let (mut first, mut second) = (TestTab::holding(&[], NOW + YEAR), TestTab::new());
    first.put(named("a/b", 1));
    first.clock.set(NOW);
    first.put(named("a/b", 2));
    second.put(named("c", 3));
    first.local.apply(&second.local.outbox.take());
    assert_eq!((first.beside().all(), first.local.count()), (vec![named("c", 3), named("a/b", 2)], 2));
}

#[test]
fn a_run_saved_many_times_is_one_entry_which_undo_hides_and_play_outlives() {
    let mut tab = TestTab::new();
    let mut run = tab.begin_run(learner());
    for done in [2, 5, 9] {
        tab.save_run(&mut run, &gain(learner(), done), done);
        tab.beside().win(learner(), done.into());
    }
    let mut tab = tab.reloaded();
    assert_eq!((tab.learner(), keys_on(&tab, "run").len()), ((12, vec![3, 0, 9]), 1));
    assert_eq!(tab.undo(), Ok(Cause::Run(Scope::Key(learner()), 9)));
    tab.wait(2 * MINUTE);
    assert_eq!((tab.learner(), tab.is_dropped(&run)), ((3, vec![3, 0, 0]), true));
    tab.restore_nth(0);
    tab.wait(2 * MINUTE);
    assert_eq!(tab.beside().learner(), (12, vec![3, 0, 9]));
}

#[test]
fn the_last_ten_runs_can_be_undone_and_a_paused_run_that_was_folded_goes_on() {
    let mut tab = TestTab::new();
    let mut paused = tab.begin_run(learner());
    tab.save_run(&mut paused, &gain(learner(), 100), 100);
    for _ in 0..12 {
        tab.train(learner(), 1);
    }
    tab.wait(2 * MINUTE);
    assert_eq!(keys_on(&tab, "run").len(), 10);
    tab.save_run(&mut paused, &gain(learner(), 150), 150);
    assert_eq!(tab.beside().learner(), (162, vec![0, 0, 162]));
    assert_eq!(std::iter::from_fn(|| tab.undo().ok()).count(), 10);
    assert_eq!(tab.learner().0, 103);
}

#[test]
fn a_run_never_silently_replaces_a_newer_network() {
    let mut tab = TestTab::new();
    let mut slow = tab.begin_run(neural());
    tab.beside().train(neural(), 3);
    assert_eq!(tab.save_run(&mut slow, &gain(neural(), 7), 7), SaveOutcome::Refused);
    tab.train(neural(), 4);
    assert_eq!((tab.brain(neural()).trained, tab.brain(neural()).learning), (7, gain(neural(), 4)));
    tab.undo().unwrap();
    assert_eq!((tab.brain(neural()).trained, tab.brain(neural()).learning), (3, gain(neural(), 3)));
}

#[test]
fn a_run_is_dropped_when_another_tab_resets_or_replaces_its_student() {
    let changes: [&dyn Fn(&mut TestTab); 2] = [&|other| other.reset(Scope::All), &|other| other.load(15)];
    for change in changes {
        let mut tab = TestTab::new();
        tab.win(fembot(), 1);
        let mut run = tab.begin_run(learner());
        change(&mut tab.beside());
        assert_eq!(tab.save_run(&mut run, &gain(learner(), 7), 7), SaveOutcome::Dropped);
        assert_eq!(tab.learner().1[2], 0);
    }
}
