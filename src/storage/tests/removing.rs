//! Resets, imports and discards, and the ways back from them.

use super::*;
use crate::storage::format::StoredPreference;

const ONE_BOT: fn() -> Scope = || Scope::Key(learner());

/// A Learner of two games, a game against Fembot, an unfinished game, a puzzle and a name.
fn busy_tab() -> TestTab {
    let mut tab = TestTab::new();
    for (id, bot) in (1..).zip([learner(), learner(), fembot()]) {
        tab.win(bot, id);
    }
    tab.put_on_table(&taking(9, &[1, 2]));
    tab.note_solved("puzzles?day=2026-12-25", 1);
    tab.put(StoredPreference { name: "my-name".to_owned(), choice: "Zelda".into() });
    tab.tidy();
    tab
}

#[test]
fn each_of_two_resets_comes_back_in_a_later_tab() {
    let mut tab = busy_tab();
    let before = tab.export();
    tab.reset(ONE_BOT());
    tab.reset(Scope::All);
    let mut later = tab.beside();
    assert_eq!((later.export(), later.removed().len()), (Export::default(), 2));

    later.restore_nth(1);
    assert_eq!((later.learner(), later.journal_length()), ((2, vec![2, 0, 0]), 0));
    later.restore_nth(0);
    assert_eq!((later.export(), later.removed().len()), (before, 0));
}

#[test]
fn undo_goes_back_through_every_action_and_redo_forward() {
    let mut tab = busy_tab();
    let mut states = vec![tab.export()];
    let actions: [&dyn Fn(&mut TestTab); 7] = [
        &|tab| tab.reset(ONE_BOT()),
        &|tab| tab.load(7),
        &|tab| tab.load(8),
        &|tab| tab.import(&journal_of(0..3)).unwrap(),
        &|tab| _ = tab.carry_out(&Change::discarding_game(&taking(9, &[1, 2]))).unwrap(),
        &|tab| tab.reset(Scope::Topic(Topic::Game)),
        &|tab| tab.reset(Scope::All),
    ];
    for action in actions {
        action(&mut tab);
        states.push(tab.export());
    }
    assert!(states.iter().tuple_windows().all(|(one, next)| one != next));
    for state in states.iter().rev().skip(1) {
        tab = tab.beside();
        tab.undo().unwrap();
        assert_eq!(tab.export(), *state);
    }
    assert_eq!(tab.undo(), Err(Refusal::Nothing));
    for state in &states[1..] {
        tab.redo().unwrap();
        assert_eq!(tab.export(), *state);
    }
    assert_eq!(tab.redo(), Err(Refusal::Nothing));
}

#[test]
fn two_brains_are_never_added_together() {
    let mut tab = busy_tab();
    tab.load(15);
    for id in 4..7 {
        tab.win(learner(), id);
    }
    tab.undo().unwrap();
    assert_eq!((tab.learner(), tab.record(learner()).won), ((2, vec![2, 0, 0]), 5));
    assert_eq!(tab.bot_state(learner()).games.iter().map(|played| played.game.id).collect_vec(), [1, 2]);

    tab.restore_nth(0);
    assert_eq!(tab.learner(), (27, vec![3, 15, 0]));
    assert_eq!(tab.bot_state(learner()).games.iter().map(|played| played.game.id).collect_vec(), [4, 5, 6]);
}

#[test]
fn train_reset_train_close_and_undo_gives_the_first_training() {
    let mut tab = TestTab::new();
    tab.train(learner(), 5);
    tab.reset(ONE_BOT());
    tab.train(learner(), 7);
    let mut later = tab.beside();
    assert_eq!(later.undo(), Ok(Cause::Reset(ONE_BOT())));
    assert_eq!(later.learner(), (5, vec![0, 0, 5]));
    assert_eq!(later.contents(&later.removed()[0]).brains[0].1.trained, 7);
}

#[test]
fn a_lesson_goes_to_the_brain_that_played() {
    let mut tab = busy_tab();
    let played = tab.brain_in_use(learner());
    tab.beside().load(15);
    tab.finish(won_game(learner(), 4), Some((played, tallies(&[1]))));
    assert_eq!(tab.learner(), (24, vec![0, 15, 0]));
    tab.undo().unwrap();
    assert_eq!(tab.learner(), (3, vec![3, 0, 0]));
}

#[test]
fn of_two_brains_that_tabs_begin_at_once_the_other_is_under_removed() {
    let (mut first, mut second) = (TestTab::new(), TestTab::holding(&[], NOW + 1));
    first.load(15);
    second.win(learner(), 1);
    first.local.apply(&second.local.outbox.take());
    first.reload();
    assert_eq!((first.learner(), first.removed().len()), ((24, vec![0, 15, 0]), 1));
    first.restore_nth(0);
    assert_eq!((first.learner(), first.removed().len()), ((1, vec![1, 0, 0]), 1));
}

#[test]
fn doing_the_same_twice_changes_nothing_the_second_time() {
    let mut tab = busy_tab();
    let (before, mut file) = (tab.export(), journal_of(0..3));
    file.bots
        .push((learner(), BotData { brain: Brain { trained: 1, ..Brain::default() }, ..BotData::default() }));
    for change in [importing(&file), Change::Reset(Scope::All)] {
        tab.carry_out(&change).unwrap();
        assert!(tab.preview(&change).changes_nothing);
        assert_eq!(tab.carry_out(&change), Err(Refusal::Nothing));
        tab.undo().unwrap();
        assert_eq!(tab.export(), before);
    }
}

#[test]
fn a_removal_and_its_restore_are_one_write_each_even_with_storage_full() {
    for scope in [ONE_BOT(), Scope::Topic(Topic::Game), Scope::All] {
        let mut tab = busy_tab();
        let before = tab.export();
        tab.local.leave_free(0);
        tab.reset(scope);
        assert_ne!(tab.beside().export(), before);
        tab.beside().restore_nth(0);
        assert_eq!(tab.beside().export(), before);
    }
    let mut tab = busy_tab();
    tab.local.sets();
    tab.reset(Scope::All);
    assert_eq!(tab.local.sets(), 1);
    tab.undo().unwrap();
    assert_eq!(tab.local.sets(), 1);
}

#[test]
fn an_import_only_adds() {
    let mut tab = busy_tab();
    let before = tab.export();
    tab.import(&journal_of(0..3)).unwrap();
    assert_eq!((tab.learner(), tab.record(fembot()).won, tab.whole_record().won), ((2, vec![2, 0, 0]), 4, 6));
    assert_eq!((tab.journal_length(), tab.removed().len(), tab.export().games), (6, 0, before.games));
}

#[test]
fn a_preview_names_what_an_import_displaces() {
    let mut tab = busy_tab();
    let backup = tab.export();
    tab.win(learner(), 4);
    let preview = tab.preview(&importing(&backup));
    assert_eq!(preview.goes.brains, [(learner(), tab.brain(learner()))]);
    assert_eq!((preview.goes.counts, preview.comes), (Vec::new(), Vec::new()));
    tab.import(&backup).unwrap();
    assert_eq!((tab.learner().0, tab.record(learner()).won), (2, 3));
}

#[test]
fn an_import_says_beforehand_how_many_games_will_not_fit_and_the_record_keeps_them() {
    let (mut tab, file) = (TestTab::new(), journal_of(0..200));
    tab.local.leave_free(60_000);
    let left_out = tab.preview(&importing(&file)).games_left_out;
    tab.import(&file).unwrap();
    assert!((1..200).contains(&left_out) && !tab.has_unsaved());
    assert_eq!(tab.export().notes, file.notes[left_out..]);
    assert_eq!(tab.record(fembot()).won, 200);

    tab.local.quota.set(None);
    tab.import(&file).unwrap();
    assert_eq!(tab.export(), file);
}

#[test]
fn an_import_whose_bots_do_not_fit_says_so_and_changes_nothing() {
    let mut tab = busy_tab();
    let brain = Brain { learning: gain(neural(), 1), ..Brain::default() };
    let (change, before) = (Change::Import(Import::Bot(neural(), brain)), tab.local.dump());
    tab.local.leave_free(1_000);
    assert!(tab.preview(&change).shortfall > 10_000);
    assert_eq!((tab.carry_out(&change), tab.local.dump()), (Err(Refusal::Full), before));
}

#[test]
fn the_record_and_the_ticks_outlive_a_trim_and_no_game_counts_twice() {
    let mut tab = TestTab::new();
    let won = game_from("checkers?bot=minimax&level=2", 1, 2);
    let declared = Some(crate::game::Declaration::Resignation(Side::Them));
    let minimax = BotKey { bot: BotName::Minimax, rules: won.setup.rules };
    tab.finish(GameRecord { declared, ..won }, None);
    for id in 2..7 {
        tab.win(learner(), id);
    }
    let whole = tab.export();
    let change = tab.way_to_make_room().unwrap();
    tab.carry_out(&change).unwrap();
    let state = |tab: &TestTab| {
        let ticks = [1, 2].map(|level| tab.has_beaten(minimax, Some(level)));
        (tab.whole_record().won, ticks, tab.learner())
    };
    let mut elsewhere = TestTab::new();
    elsewhere.import(&parsed(&tab.export().to_json())).unwrap();
    for mut tab in [tab.beside(), elsewhere] {
        assert_eq!((tab.journal_ids(), state(&tab)), (vec![4, 5, 6], (6, [false, true], (5, vec![5, 0, 0]))));
        tab.import(&whole).unwrap();
        assert_eq!(tab.export(), whole);
    }
}

#[test]
fn room_is_made_from_what_was_removed_before_the_oldest_games() {
    let mut tab = busy_tab();
    tab.reset(ONE_BOT());
    let first = tab.way_to_make_room().unwrap();
    assert_eq!(first, Change::Destroy(vec![tab.removed()[0].id()]));
    tab.carry_out(&first).unwrap();
    assert_eq!((tab.way_to_make_room(), tab.removed().len()), (Some(Change::Trim(1)), 0));
    // Its games still hold its lessons.
    tab.win(learner(), 4);
    assert_eq!(tab.beside().learner(), (1, vec![1, 0, 0]));
}

#[test]
fn deleting_games_for_good_keeps_what_they_taught() {
    let mut tab = busy_tab();
    tab.local.leave_free(0);
    tab.carry_out(&Change::Erase(Scope::Topic(Topic::Game))).unwrap();
    let later = tab.beside();
    assert_eq!(
        (later.learner(), later.journal_length(), later.whole_record().won),
        ((2, vec![2, 0, 0]), 0, 0)
    );
}

#[test]
fn deleting_everything_for_good_leaves_nothing_in_any_tab() {
    let mut tab = busy_tab();
    let mut other = tab.beside();
    let finished = game_from("femto?bot=human&name1=Zelda", 20, usize::MAX);
    other.finish(finished.clone(), None);
    other.put_on_table(&finished);
    other.keep("notes", &"Zelda");
    tab.reset(ONE_BOT());
    tab.local.leave_free(0);
    tab.carry_out(&Change::Erase(Scope::All)).unwrap();

    let other = other.reloaded();
    for tab in [&tab, &other] {
        assert_eq!((tab.export(), tab.removed().len()), (Export::default(), 0));
        assert!(GameName::all().all(|game| tab.table(game).is_none() && tab.latest_at_table(game).is_none()));
        assert_eq!((tab.recall::<String>("notes"), tab.reversible(UndoDirection::Undo, None)), (None, None));
    }
    assert_eq!(tab.local.keys().len(), 1, "only the tombstone");
}

#[test]
fn a_bot_that_knows_only_the_journal_can_be_reset_and_restored() {
    let mut tab = busy_tab();
    assert_eq!(tab.preview(&Change::Trim(1)).forgetful, [BotName::Reader]);
    tab.reset(Scope::Bot(BotName::Reader));
    tab.win(fembot(), 4);
    assert_eq!((tab.bot_state(reader()).games.len(), tab.journal_length()), (1, 4));
    tab.restore_nth(0);
    assert_eq!((tab.bot_state(reader()).games.len(), tab.removed().len()), (4, 0));
}

#[test]
fn undo_beside_a_bot_passes_over_what_does_not_concern_it() {
    let mut tab = busy_tab();
    tab.reset(ONE_BOT());
    tab.reset(Scope::Topic(Topic::Puzzle));
    assert_eq!(tab.reversible(UndoDirection::Undo, Some(neural())), None);
    assert_eq!(tab.reverse(UndoDirection::Undo, Some(learner())), Ok(Cause::Reset(ONE_BOT())));
    assert_eq!((tab.learner().0, tab.solved().len()), (2, 0));
}

#[test]
fn a_restored_record_puts_its_successor_under_removed() {
    let mut tab = busy_tab();
    let name = |tab: &TestTab| tab.get::<StoredPreference>("my-name").map(|stored| stored.choice);
    tab.remove::<StoredPreference>(&["my-name".to_owned()]).unwrap();
    tab.put(StoredPreference { name: "my-name".to_owned(), choice: "Ada".into() });
    for expected in ["Zelda", "Ada"] {
        tab.restore_nth(0);
        assert_eq!((name(&tab.beside()), tab.removed().len()), (Some(expected.into()), 1));
    }
}

#[test]
fn a_restored_run_takes_the_place_of_one_that_began_without_it() {
    let mut tab = TestTab::new();
    tab.train(learner(), 5);
    tab.undo().unwrap();
    tab.restore_nth(0);
    assert_eq!((tab.learner().0, tab.redo()), (5, Err(Refusal::Nothing)));
    tab.undo().unwrap();
    tab.train(learner(), 7);
    for length in [5, 7] {
        tab.restore_nth(0);
        assert_eq!(tab.learner(), (length, vec![0, 0, length as i32]));
    }
}

#[test]
fn a_reset_whose_brain_has_been_deleted_for_good_is_no_longer_on_offer() {
    let mut tab = busy_tab();
    tab.reset(ONE_BOT());
    tab.carry_out(&Change::Erase(Scope::Bot(BotName::Learner))).unwrap();
    assert_eq!((tab.removed(), tab.undo()), (Vec::new(), Err(Refusal::Nothing)));
}

#[test]
fn what_is_restored_over_an_import_of_itself_outlasts_that_import() {
    let mut tab = TestTab::new();
    tab.note_solved("puzzles?puzzle=1", 0);
    tab.put_on_table(&taking(9, &[1]));
    let backup = tab.export();
    tab.reset(Scope::All);
    tab.import(&backup).unwrap();
    tab.restore_nth(0);
    let copies = tab.way_to_make_room().unwrap();
    tab.carry_out(&copies).unwrap();
    assert_eq!((tab.undo(), tab.export()), (Err(Refusal::Nothing), backup));
}

#[test]
fn a_blank_brain_that_finishes_a_game_does_not_displace_the_restored_one() {
    let mut tab = busy_tab();
    tab.reset(ONE_BOT());
    let played = tab.brain_in_use(learner());
    tab.undo().unwrap();
    tab.finish(won_game(learner(), 4), Some((played, tallies(&[1]))));
    assert_eq!((tab.learner().0, tab.contents(&tab.removed()[0]).brains[0].1.trained), (2, 1));
}
