use std::rc::Rc;

use super::id::{PuzzleId, PuzzleLink};
use super::overview::{PuzzleOverview, TodaysPuzzle};
use super::screen::PuzzleScreen;
use crate::analysis::Maximin;
use crate::catalogue::Listed;
use crate::game::{Femto, Game, Side};
use crate::session::GameRecord;
use crate::storage::{Device, MemoryStorage, Store};
use crate::teaching::puzzle::AttemptState;
use crate::util::{Day, Query};
use crate::words::message;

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
    let maximin = Maximin::new(screen.attempt.puzzle.game);
    while screen.attempt.state() != AttemptState::Solved {
        let right = maximin.sure_wins(screen.attempt.history.position()).lowest();
        screen.play(store, (screen.attempt.state() == AttemptState::MyMove).then_some(right), today);
    }
    screen
}

#[test]
fn a_day_opens_with_the_promised_words_and_changes_nothing_but_state() {
    let (mut store, today) = (store(), day("2026-12-25"));
    let scene = PuzzleScreen::open(&store, PuzzleId::Day(today), today).unwrap().status().scene.english();
    assert!(
        scene.starts_with("Hands: you ") && scene.contains("; Perfect ") && scene.contains(". Points: you "),
        "{scene}"
    );
    assert_eq!(solve(&mut store, PuzzleId::Day(today), today).status().prompt.english(), "Solved");
    assert!(
        PuzzleOverview::new(&store, today).week[6].is_solved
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
        solve(&mut store, PuzzleId::Day(day(puzzle)), day(today));
    }
    let standing = |today| PuzzleOverview::new(&store, day(today)).status();
    assert!(
        standing("2026-12-26").contains(&message!("puzzle-your-streak", count = 2))
            && !standing("2026-12-27").has("puzzle-your-streak")
    );
}

#[test]
fn a_day_that_was_solved_early_must_be_solved_again_on_the_day() {
    let (mut store, eve, today) = (store(), day("2026-12-24"), day("2026-12-25"));
    let id = PuzzleId::Day(today);
    assert!(solve(&mut store, id, eve).is_early(eve));
    let overview = PuzzleOverview::new(&store, today);
    assert_eq!(
        (overview.streak, overview.next[0].id, TodaysPuzzle::of(&store, today).is_solved),
        (0, id, false)
    );
    assert_eq!(solve(&mut store, id, today).streak(today), 1);
}

#[test]
fn a_link_to_today_means_the_day_on_which_it_is_followed() {
    let (drawn, followed) = (day("2026-12-24"), day("2026-12-25"));
    let link = PuzzleOverview::new(&store(), drawn).next[0].id.link(drawn).to_string();
    let read = PuzzleLink::from_query(Query::parse(&link).unwrap()).unwrap().unwrap();
    assert_eq!(read.on(followed), PuzzleId::Day(followed));
}

#[test]
fn a_day_that_was_open_at_midnight_still_counts_even_after_a_reload() {
    let (id, tomorrow) = (PuzzleId::Day(day("2026-12-25")), day("2026-12-26"));
    for (opened, solved, streak) in [("25", "26", 1), ("26", "26", 0), ("25", "27", 0)] {
        let mut store = store();
        PuzzleScreen::open(&store, id, day(&format!("2026-12-{opened}")));
        assert_eq!(solve(&mut store, id, day(&format!("2026-12-{solved}"))).streak(tomorrow), streak);
    }
}

#[test]
fn the_week_runs_forwards_to_today() {
    let (store, today) = (store(), day("2026-12-25"));
    let labels: Vec<String> =
        PuzzleOverview::new(&store, today).week.into_iter().map(|item| item.label.english()).collect();
    assert_eq!(labels, ["Sat", "Sun", "Mon", "Tue", "Wed", "Thu", "Today"]);
    let onward = |text| PuzzleScreen::open(&store, PuzzleId::Day(day(text)), today).unwrap().onward(today);
    assert_eq!(
        (onward("2026-12-24"), onward("2026-12-25")),
        (Some((PuzzleId::Day(today), message!("puzzle-next-day"))), None)
    );
}

#[test]
fn a_slip_in_one_tab_counts_in_another() {
    let (shared, today) = (Rc::new(MemoryStorage::default()), day("2026-12-25"));
    let [mut first, mut second] = [1, 2].map(|tab| Store::on(Device::for_tests(shared.clone(), tab)));
    let waiting = PuzzleScreen::open(&second, PuzzleId::Day(today), today).unwrap();
    slip(&mut first, PuzzleId::Day(today), today);
    assert!(
        finish(waiting, &mut second, today).shared_result(today, "").unwrap().english().contains("\n❌✅\n")
    );
}

#[test]
fn every_slip_of_a_game_comes_back_once_with_its_rules() {
    let (mut store, today) = (store(), day("2026-12-25"));
    for id in [1, 2] {
        let turns = [(2, 0), (0, 1), (1, 0), (0, 2), (1, 0)];
        store
            .finish(GameRecord::example(id, "matchsticks?bot=random&pile=7&take=4&last=loses", &turns), None);
    }
    let own = PuzzleOverview::new(&store, today).own;
    assert_eq!(
        own.iter().map(|puzzle| puzzle.scene.english()).collect::<Vec<_>>(),
        ["The pile has 7.", "The pile has 4."]
    );
    assert!(
        solve(&mut store, own[0].id, today).unusual_rules().unwrap().english().contains("last match loses")
    );
    assert_eq!(PuzzleOverview::new(&store, today).own, own[1..]);
}

#[test]
fn a_newcomer_is_led_through_the_rules_and_then_to_today() {
    let (mut store, today) = (store(), day("2026-12-25"));
    let (path, daily) = (PuzzleId::Path, PuzzleId::Day(today));
    for offered in
        [vec![daily, path(1)], vec![daily, path(2)], vec![daily, path(3)], vec![daily], vec![path(4)]]
    {
        assert!(PuzzleOverview::new(&store, today).next.iter().map(|item| &item.id).eq(&offered));
        let expected = *offered.last().unwrap();
        solve(&mut store, expected, today);
    }
}

#[test]
fn a_win_thrown_away_comes_back_until_it_is_solved() {
    let (mut store, today) = (store(), day("2026-12-25"));
    store.finish(
        GameRecord::example(9, "matchsticks?bot=perfect&pile=7", &[(1, 0), (0, 2), (1, 0), (0, 3)]),
        None,
    );
    let own = PuzzleOverview::new(&store, today).own;
    assert_eq!(
        (own[0].id, &*own[0].title.english()),
        (PuzzleId::Own { game: 9, turn: 0 }, "Matchsticks against Perfect, move 1")
    );
    solve(&mut store, own[0].id, today);
    assert_eq!(PuzzleOverview::new(&store, today).own, []);
    assert!(PuzzleScreen::open(&store, PuzzleId::Own { game: 9, turn: 4 }, today).is_none());
}

/// Makes a wrong first move.
fn slip(store: &mut Store, id: PuzzleId, today: Day) -> PuzzleScreen {
    let mut screen = PuzzleScreen::open(store, id, today).unwrap();
    let (game, position) = (screen.attempt.puzzle.game, screen.attempt.history.position());
    let right = Maximin::new(game).sure_wins(position);
    screen.play(store, game.moves(position).find(|&mine| !right.contains(mine)), today);
    screen
}

#[test]
fn leaving_a_day_forgets_no_slip_and_solving_it_again_changes_no_result() {
    let (mut store, today) = (store(), day("2026-12-25"));
    let id = PuzzleId::Day(today);
    let left = slip(&mut store, id, today);
    let mut back = PuzzleScreen::open(&store, id, today).unwrap();
    assert_eq!((&back.attempt, back.slips, back.shared_result(today, "")), (&left.attempt, 1, None));
    back.retry(&store);
    for today in [today, day("2026-12-26")] {
        solve(&mut store, id, today);
        let mut reopened = slip(&mut store, id, today);
        assert!(
            reopened.has_been_solved()
                && reopened.shared_result(today, "").unwrap().english().contains("\n❌✅\n")
        );
        reopened.retry(&store);
    }
}

#[test]
fn a_slip_meets_its_answer_and_can_be_watched_to_the_end() {
    let (mut store, today) = (store(), day("2026-12-25"));
    for id in [25, 30] {
        let mut screen = slip(&mut store, PuzzleId::Path(id), today);
        assert!(screen.status().events.english().starts_with("Perfect answers your"));
        assert!(screen.attempt.history.last_move_of(Side::Them).is_some());
        while screen.attempt.unshown().is_some() {
            screen.play(&mut store, None, today);
        }
        assert!(screen.attempt.history.margin().unwrap() <= 0);
        assert!(screen.status().prompt.english() == "Not this time" && store.solved().is_empty());
    }
}

#[test]
fn the_first_puzzle_shows_the_higher_card_winning() {
    let (puzzle, game) = (PuzzleId::Path(1).puzzle(&store()).unwrap(), Femto::default());
    let (_, winning, losing) = game.round_result(game.narrow(puzzle.position)).unwrap();
    assert!(winning > losing);
}
