use std::collections::BTreeMap;
use std::rc::Rc;

use super::{
    AttemptState, PuzzleAction, PuzzleId, PuzzleLink, PuzzleOverview, PuzzlePress, PuzzleScreen, TodaysPuzzle,
};
use crate::bot::checkers::CheckersShot;
use crate::catalogue::GameName::{self, Checkers, Femto, Matchsticks};
use crate::catalogue::{AnyMove, Listed};
use crate::game::{BySide, Declaration, Game, Side};
use crate::screens::job::Job;
use crate::session::{GameRecord, Session, Setup};
use crate::storage::{Device, MemoryStorage, Storage, Store, StoredPuzzleSlips};
use crate::util::{Day, Query};
use crate::words::{Message, message};

const KINDS: [GameName; 3] = [Femto, Matchsticks, Checkers];

fn store() -> Store {
    Store::on(Device::for_tests(Rc::new(MemoryStorage::default()), 1))
}

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn solve(store: &mut Store, id: PuzzleId, today: Day) -> PuzzleScreen {
    finish(PuzzleScreen::open(store, id, today).unwrap(), store, today)
}

fn finish(mut screen: PuzzleScreen, store: &mut Store, today: Day) -> PuzzleScreen {
    while let Some(turn) = screen.attempt.best_turn() {
        let is_mine = screen.attempt.state() == AttemptState::MyMove;
        screen.act(store, if is_mine { PuzzleAction::Choose(turn.me) } else { PuzzleAction::Advance }, today);
    }
    screen
}

/// Makes a wrong move, after so many right ones.
fn slip_after(right: usize, store: &mut Store, id: PuzzleId, today: Day) -> PuzzleScreen {
    let mut screen = PuzzleScreen::open(store, id, today).unwrap();
    screen.act(store, PuzzleAction::Retry, today);
    for _ in 0..right {
        screen.act(store, PuzzleAction::Choose(screen.attempt.best_turn().unwrap().me), today);
        screen.act(store, PuzzleAction::Advance, today);
    }
    let (moves, best) = (screen.rules().moves(screen.attempt.history.position()), screen.attempt.best_turn());
    let wrong = moves.into_iter().find(|&mine| mine != best.unwrap().me).unwrap();
    screen.act(store, PuzzleAction::Choose(wrong), today);
    assert_eq!(screen.attempt.state(), AttemptState::NotThisTime);
    screen
}

fn slip(store: &mut Store, id: PuzzleId, today: Day) -> PuzzleScreen {
    slip_after(0, store, id, today)
}

fn solve_again(store: &mut Store, id: PuzzleId, today: Day) -> PuzzleScreen {
    let mut screen = PuzzleScreen::open(store, id, today).unwrap();
    screen.act(store, PuzzleAction::Retry, today);
    finish(screen, store, today)
}

/// The list, once its games have been searched.
fn searched(store: &Store, today: Day) -> PuzzleOverview {
    if let Some(job) = PuzzleOverview::new(store, Femto, today).search {
        job.run(&mut (), &mut |game| game.keep(store));
    }
    let overview = PuzzleOverview::new(store, Femto, today);
    assert_eq!(overview.search, None);
    overview
}

fn shared(screen: &PuzzleScreen) -> String {
    screen.shared_result("").unwrap().english()
}

fn read(link: &str) -> Result<PuzzleLink, String> {
    PuzzleLink::from_query(Query::parse(link).unwrap()).map_err(|error| Message::from(error).english())
}

#[test]
fn a_link_names_its_game_only_where_it_must() {
    let date = day("2027-03-17");
    for (link, id) in [
        ("puzzles?day=2027-03-17", PuzzleId::Day(Femto, date)),
        ("puzzles?kind=checkers&day=2027-03-17", PuzzleId::Day(Checkers, date)),
        ("puzzles?kind=matchsticks&day=2027-03-17", PuzzleId::Day(Matchsticks, date)),
        ("puzzles?puzzle=1", PuzzleId::Path(Femto, 1)),
        ("puzzles?puzzle=25", PuzzleId::Path(Matchsticks, 25)),
        ("puzzles?kind=checkers&puzzle=25", PuzzleId::Path(Checkers, 25)),
    ] {
        assert_eq!((read(link), &*id.to_string()), (Ok(PuzzleLink::One(id)), link));
    }
    assert_eq!(read("puzzles?kind=femto&day=2027-03-17"), read("puzzles?day=2027-03-17"));
    assert_eq!(read("puzzles?kind=checkers"), Ok(PuzzleLink::List(Checkers)));
    for (link, cause) in [
        ("puzzles?kind=chess", "“kind” is wrong"),
        ("puzzles?kind=matchsticks&puzzle=1", "The Matchsticks path has no puzzle"),
        ("puzzles?kind=checkers&game=1&turn=0", "A puzzle is named by"),
    ] {
        assert!(read(link).unwrap_err().contains(cause), "{link}");
    }
}

#[test]
fn every_path_counts_from_one_without_a_gap() {
    let (store, today) = (store(), day("2027-03-17"));
    for kind in KINDS {
        let items =
            PuzzleOverview::new(&store, kind, today).chapters.into_iter().flat_map(|(_, items)| items);
        assert!(items.zip(1..).all(|(item, place)| item.label.english() == format!("{place}")));
    }
    let first = PuzzleScreen::open(&store, PuzzleId::Path(Matchsticks, 25), today).unwrap();
    assert_eq!(first.title().english(), "Puzzle 1: Leave a multiple");
}

#[test]
fn one_streak_covers_every_game_and_carries_on_an_earlier_releases() {
    let mut store = store();
    store.note_solved("on-the-day/2026-12-23", 5);
    for (kind, date) in [(Checkers, "2026-12-24"), (Matchsticks, "2026-12-25"), (Femto, "2026-12-25")] {
        solve(&mut store, PuzzleId::Day(kind, day(date)), day(date));
    }
    let today = day("2026-12-25");
    let overview = PuzzleOverview::new(&store, Femto, today);
    assert_eq!(overview.streak, 3);
    assert!(overview.week[4..].iter().map(|item| item.tries.is_solved).eq([true, false, true]));
    assert!(overview.today.iter().map(|(_, tries)| tries.is_solved).eq([true, true, false]));
    let earlier = PuzzleScreen::open(&store, PuzzleId::Day(Femto, day("2026-12-23")), today).unwrap();
    assert!(shared(&earlier).contains("❌×5\n🟩"));
}

#[test]
fn a_releases_streak_and_solved_puzzles_carry_on() {
    let (local, stored) =
        (MemoryStorage::default(), include_str!("../../../tests/fixtures/storage-44d81fa.json"));
    for (key, value) in serde_json::from_str::<BTreeMap<String, String>>(stored).unwrap() {
        local.set(&key, &value).unwrap();
    }
    let (mut store, today) = (Store::on(Device::for_tests(Rc::new(local), 1)), day("2026-12-30"));
    let overview = PuzzleOverview::new(&store, Femto, today);
    assert_eq!((overview.streak, overview.week[5].tries.is_solved, overview.path_progress().0), (1, true, 1));
    assert_eq!(overview.next[0].id, PuzzleId::Day(Femto, today));
    assert_eq!(solve(&mut store, PuzzleId::Day(Checkers, today), today).streak, 2);
}

#[test]
fn a_shared_result_has_a_row_for_each_try_and_no_move() {
    let (mut store, today) = (store(), day("2027-03-17"));
    let id = PuzzleId::Day(Matchsticks, today);
    store.note_solved("on-the-day/2027-03-16", 0);
    slip(&mut store, id, today);
    slip_after(1, &mut store, id, today);
    assert_eq!(
        shared(&solve_again(&mut store, id, today)),
        "Matchsticks puzzle 2027-03-17 3/3\n❌⬜⬜\n🟩❌⬜\n🟩🟩✅\n🔥2\n#/puzzles?kind=matchsticks&day=2027-03-17"
    );
}

#[test]
fn after_three_failed_tries_a_day_shows_its_answer_and_counts_for_nothing() {
    for kind in KINDS {
        let (mut store, today) = (store(), day("2027-03-17"));
        let id = PuzzleId::Day(kind, today);
        for left in [2, 1, 0, 0] {
            let screen = slip(&mut store, id, today);
            assert_eq!((screen.tries.left(), screen.offers_answer()), (Some(left), left == 0));
        }
        let screen = solve_again(&mut store, id, today);
        assert_eq!((screen.status().prompt, screen.tries.slips), (message!("puzzle-failed"), 3));
        assert!(store.solved().is_empty() && shared(&screen).contains(" X/3\n❌"));
        assert!(PuzzleScreen::open(&store, id, today).unwrap().marked_move().is_some());
        assert!(PuzzleOverview::new(&store, kind, today).next.iter().all(|next| next.id != id));
    }
}

#[test]
fn tries_that_an_earlier_release_saved_use_none_of_the_three() {
    let (mut store, today) = (store(), day("2027-03-17"));
    let id = PuzzleId::Day(Femto, today);
    store.put(StoredPuzzleSlips { puzzle: id.to_string(), slips: 4, right_moves: Vec::new() });
    assert_eq!(solve(&mut store, id, today).streak, 1);
}

#[test]
fn the_path_offers_its_answer_after_three_tries_and_must_then_be_solved_without_it() {
    let (mut store, today, id) = (store(), day("2027-03-17"), PuzzleId::Path(Checkers, 1));
    assert_eq!([(); 3].map(|()| slip(&mut store, id, today).offers_answer()), [false, false, true]);
    PuzzleScreen::open(&store, id, today).unwrap().act(&mut store, PuzzleAction::ShowAnswer, today);
    assert!(!solve(&mut store, id, today).tries.is_solved);
    assert!(solve(&mut store, id, today).tries.is_solved);
}

/// The labels of the main button, the one beside it after a slip, and the tools' way on.
fn buttons(screen: &PuzzleScreen, today: Day) -> [String; 3] {
    let help = screen.help_button().filter(|_| screen.attempt.state() == AttemptState::NotThisTime);
    [screen.main_button(today), help, screen.onward_button(today)]
        .map(|button| button.map(|(label, _)| label.english()).unwrap_or_default())
}

#[test]
fn a_days_main_button_tries_again_then_shows_the_answer_then_shares() {
    let (mut store, today) = (store(), day("2027-03-17"));
    let (id, next) = (PuzzleId::Day(Matchsticks, today), "Next puzzle");
    assert_eq!(buttons(&PuzzleScreen::open(&store, id, today).unwrap(), today), ["", "", next]);
    for expected in
        [["Try again", "Show me", next], ["Try again", "Show me", next], ["Show the answer", "", next]]
    {
        assert_eq!(buttons(&slip(&mut store, id, today), today), expected);
    }
    assert_eq!(solve_again(&mut store, id, today).main_button(today).unwrap().1, PuzzlePress::Share);
}

#[test]
fn on_the_path_the_main_button_leads_on_only_after_a_solve_without_the_answer() {
    let (mut store, today, id) = (store(), day("2027-03-17"), PuzzleId::Path(Matchsticks, 25));
    let [.., mut third] = [(); 3].map(|()| slip(&mut store, id, today));
    assert_eq!(buttons(&third, today), ["Try again", "Show the answer", "Next puzzle"]);
    third.act(&mut store, PuzzleAction::ShowAnswer, today);
    assert_eq!(buttons(&finish(third, &mut store, today), today), ["Try again", "", "Next puzzle"]);
    let solved = solve(&mut store, id, today);
    assert_eq!(
        [solved.main_button(today), solved.onward_button(today)].map(|button| button.unwrap().1),
        [PuzzleLink::One(PuzzleId::Path(Matchsticks, 26)), PuzzleLink::Today(Matchsticks)]
            .map(PuzzlePress::GoTo)
    );
}

#[test]
fn a_shot_that_was_missed_comes_back() {
    let (mut store, today, shot) = (store(), day("2027-03-17"), CheckersShot::path().remove(0));
    let link = format!("checkers?bot=random&fen={}", shot.board);
    let mut session = Session::new(Setup::from_query(Query::parse(&link).unwrap(), 0).unwrap());
    let wrong = *shot.board.moves().iter().find(|&&other| other != shot.line[0]).unwrap();
    session.history.push(BySide { me: AnyMove::Checkers(wrong), them: crate::catalogue::AnyGame::WAIT });
    session.history.declare(Declaration::Resignation(Side::Me));
    store.finish(GameRecord::of(&session, 9), None);

    let id = PuzzleId::Own { game: 9, turn: 0 };
    assert!(id.puzzle(&store).is_none());
    let own = searched(&store, today).own;
    assert_eq!((own[0].id, &*own[0].title.english()), (id, "Checkers against Random, move 1"));
    assert_eq!(solve(&mut store, id, today).attempt.history.turns()[0].me, AnyMove::Checkers(shot.line[0]));
    assert_eq!(searched(&store, today).own, []);
}

#[test]
fn a_day_opens_with_the_promised_words_and_changes_nothing_but_state() {
    let (mut store, today) = (store(), day("2026-12-25"));
    let scene =
        PuzzleScreen::open(&store, PuzzleId::Day(Femto, today), today).unwrap().status().scene.english();
    assert!(
        scene.starts_with("Hands: you ") && scene.contains("; Perfect ") && scene.contains(". Points: you "),
        "{scene}"
    );
    assert_eq!(solve(&mut store, PuzzleId::Day(Femto, today), today).status().prompt.english(), "Solved");
    assert!(
        PuzzleOverview::new(&store, Femto, today).week[6].tries.is_solved
            && store.bots().is_empty()
            && store.journal().is_empty()
    );
}

#[test]
fn only_days_solved_on_the_day_make_a_streak() {
    let mut store = store();
    for (puzzle, today) in
        [("2026-12-24", "2026-12-24"), ("2026-12-25", "2026-12-25"), ("2026-12-23", "2026-12-25")]
    {
        solve(&mut store, PuzzleId::Day(Femto, day(puzzle)), day(today));
    }
    let standing = |today| PuzzleOverview::new(&store, Femto, day(today)).status();
    assert!(
        standing("2026-12-26").contains(&message!("puzzle-your-streak", count = 2))
            && !standing("2026-12-27").has("puzzle-your-streak")
    );
}

#[test]
fn a_day_that_was_solved_early_must_be_solved_again_on_the_day() {
    let (mut store, eve, today) = (store(), day("2026-12-24"), day("2026-12-25"));
    let id = PuzzleId::Day(Femto, today);
    assert_eq!(solve(&mut store, id, eve).note(eve), message!("puzzle-early"));
    let overview = PuzzleOverview::new(&store, Femto, today);
    assert_eq!(
        (overview.streak, overview.next.iter().any(|next| next.id == id), overview.week[6].tries.is_solved),
        (0, true, false)
    );
    assert_eq!(solve(&mut store, id, today).streak, 1);
}

#[test]
fn tries_before_a_day_neither_spend_its_three_nor_lift_the_limit() {
    let (eve, today) = (day("2026-12-24"), day("2026-12-25"));
    let id = PuzzleId::Day(Femto, today);
    let [mut slipped, mut solved, mut earlier_release] = [(); 3].map(|()| store());
    for _ in 0..4 {
        let screen = slip(&mut slipped, id, eve);
        assert_eq!((screen.tries.left(), screen.offers_answer()), (None, false));
    }
    assert!(solve(&mut solved, id, eve).is_solved() && solved.solved().is_empty());
    earlier_release.note_solved(&id.to_string(), 0);
    for mut store in [slipped, solved, earlier_release] {
        assert_eq!([(); 2].map(|()| slip(&mut store, id, today).tries.left()), [Some(2), Some(1)]);
        solve_again(&mut store, id, today);
        assert!(shared(&PuzzleScreen::open(&store, id, day("2026-12-26")).unwrap()).contains(" 3/3\n"));
    }
}

#[test]
fn a_link_to_today_means_the_day_on_which_it_is_followed() {
    let (drawn, followed) = (day("2026-12-24"), day("2026-12-25"));
    let link = PuzzleOverview::new(&store(), Femto, drawn).next[1].id.link(drawn).to_string();
    assert_eq!(read(&link).unwrap().on(followed), Some(PuzzleId::Day(Femto, followed)));
}

#[test]
fn a_day_that_was_open_at_midnight_still_counts_even_after_a_reload() {
    let id = PuzzleId::Day(Femto, day("2026-12-25"));
    for (opened, solved, streak) in [("25", "26", 1), ("26", "26", 0), ("25", "27", 0)] {
        let mut store = store();
        PuzzleScreen::open(&store, id, day(&format!("2026-12-{opened}")));
        assert_eq!(solve(&mut store, id, day(&format!("2026-12-{solved}"))).streak, streak);
    }
}

#[test]
fn the_week_runs_forwards_to_today() {
    let (store, today) = (store(), day("2026-12-25"));
    let labels: Vec<String> =
        PuzzleOverview::new(&store, Femto, today).week.into_iter().map(|item| item.label.english()).collect();
    assert_eq!(labels, ["Sat", "Sun", "Mon", "Tue", "Wed", "Thu", "Today"]);
    let onward = |text| PuzzleScreen::open(&store, PuzzleId::Day(Femto, day(text)), today).unwrap().ways_on;
    assert_eq!(
        (onward("2026-12-24"), onward("2026-12-25")),
        (
            vec![(PuzzleId::Day(Femto, today), message!("puzzle-next-day"))],
            vec![(PuzzleId::Path(Matchsticks, 25), message!("puzzle-next"))]
        )
    );
}

#[test]
fn a_slip_in_one_tab_counts_in_another() {
    let (local, today) = (Rc::new(MemoryStorage::default()), day("2026-12-25"));
    let [mut first, mut second] = [1, 2].map(|tab| Store::on(Device::for_tests(local.clone(), tab)));
    let waiting = PuzzleScreen::open(&second, PuzzleId::Day(Femto, today), today).unwrap();
    slip(&mut first, PuzzleId::Day(Femto, today), today);
    assert!(shared(&finish(waiting, &mut second, today)).contains(" 2/3\n"));
}

#[test]
fn every_slip_of_a_game_comes_back_once_with_its_rules() {
    let (mut store, today) = (store(), day("2026-12-25"));
    for id in [1, 2] {
        let turns = [(2, 0), (0, 1), (1, 0), (0, 2), (1, 0)];
        store
            .finish(GameRecord::example(id, "matchsticks?bot=random&pile=7&take=4&last=loses", &turns), None);
    }
    let own = searched(&store, today).own;
    assert_eq!(
        own.iter().map(|puzzle| puzzle.scene.english()).collect::<Vec<_>>(),
        ["The pile has 7.", "The pile has 4."]
    );
    let screen = PuzzleScreen::open(&store, own[0].id, today).unwrap();
    assert!(screen.caption().english().contains("last match loses"));
    finish(screen, &mut store, today);
    assert_eq!(searched(&store, today).own, own[1..]);
}

#[test]
fn a_newcomer_is_led_through_the_first_chapter_and_then_to_today() {
    let (mut store, today) = (store(), day("2026-12-25"));
    for (kind, first) in KINDS.into_iter().zip([1, 25, 1]) {
        let (daily, mut id) = (PuzzleId::Day(kind, today), PuzzleId::Path(kind, first));
        assert_eq!(TodaysPuzzle::of(&store, kind, today).id, PuzzleLink::One(id));
        assert!(PuzzleOverview::new(&store, kind, today).next.iter().map(|item| item.id).eq([id, daily]));
        for _ in 0..3 {
            id = solve(&mut store, id, today).ways_on[0].0;
            assert_eq!(TodaysPuzzle::of(&store, kind, today).id, PuzzleLink::Today(kind));
        }
        assert_eq!((id, PuzzleOverview::new(&store, kind, today).next[0].id), (daily, daily));
    }
}

#[test]
fn a_win_thrown_away_comes_back_until_it_is_solved() {
    let (mut store, today) = (store(), day("2026-12-25"));
    store.finish(
        GameRecord::example(9, "matchsticks?bot=perfect&pile=7", &[(1, 0), (0, 2), (1, 0), (0, 3)]),
        None,
    );
    let own = searched(&store, today).own;
    assert_eq!(
        (own[0].id, &*own[0].title.english()),
        (PuzzleId::Own { game: 9, turn: 0 }, "Matchsticks against Perfect, move 1")
    );
    let main = solve(&mut store, own[0].id, today).main_button(today);
    assert_eq!(main.unwrap().1, PuzzlePress::GoTo(PuzzleLink::List(Matchsticks)));
    assert_eq!(searched(&store, today).own, []);
    assert!(PuzzleScreen::open(&store, PuzzleId::Own { game: 9, turn: 4 }, today).is_none());
}

#[test]
fn leaving_a_day_forgets_no_slip_and_solving_it_again_changes_no_result() {
    let (mut store, today) = (store(), day("2026-12-25"));
    let id = PuzzleId::Day(Femto, today);
    let left = slip(&mut store, id, today);
    let back = PuzzleScreen::open(&store, id, today).unwrap();
    assert_eq!(
        (&back.attempt.history, back.tries.slips, back.shared_result("")),
        (&left.attempt.history, 1, None)
    );
    for today in [today, day("2026-12-26")] {
        solve_again(&mut store, id, today);
        assert!(shared(&slip(&mut store, id, today)).contains(" 2/3\n"));
    }
}

#[test]
fn a_slip_meets_its_answer_and_can_be_watched_to_the_end() {
    let (mut store, today) = (store(), day("2026-12-25"));
    for (kind, id, words) in
        [(Matchsticks, 25, "Perfect answers your"), (Femto, 30, " does not win if Perfect plays ")]
    {
        let mut screen = slip(&mut store, PuzzleId::Path(kind, id), today);
        assert!(screen.status().events.english().contains(words));
        assert!(screen.attempt.history.last_move_of(Side::Them).is_some());
        while screen.attempt.unshown().is_some() {
            screen.act(&mut store, PuzzleAction::Advance, today);
        }
        assert!(screen.attempt.history.margin().unwrap() <= 0);
        assert!(screen.status().prompt.english() == "Not this time" && store.solved().is_empty());
    }
}

#[test]
fn the_first_puzzle_shows_the_higher_card_winning() {
    let (puzzle, game) = (PuzzleId::Path(Femto, 1).puzzle(&store()).unwrap(), crate::game::Femto::default());
    let (_, winning, losing) = game.round_result(game.narrow(puzzle.start.position())).unwrap();
    assert!(winning > losing);
}
