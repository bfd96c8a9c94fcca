use std::rc::Rc;

use super::id::PuzzleId;
use super::overview::PuzzleOverview;
use super::screen::PuzzleScreen;
use crate::analysis::Maximin;
use crate::catalogue::Listed;
use crate::game::{Femto, Game, Side};
use crate::session::GameRecord;
use crate::storage::{Device, MemoryStorage, Store};
use crate::teaching::puzzle::AttemptState;
use crate::util::Day;

fn store() -> Store {
    Store::on(Device::for_tests(Rc::new(MemoryStorage::default()), 1))
}

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn solve(store: &mut Store, pick: PuzzleId, today: Day) -> PuzzleScreen {
    let mut solving = PuzzleScreen::open(store, pick).unwrap();
    let maximin = Maximin::new(solving.attempt.puzzle.game);
    while solving.attempt.progress() != AttemptState::Solved {
        let right = maximin.sure_wins(solving.attempt.history.position()).lowest();
        solving.play(store, (solving.attempt.progress() == AttemptState::MyMove).then_some(right), today);
    }
    solving
}

#[test]
fn a_day_opens_with_the_promised_words_and_changes_nothing_but_progress() {
    let (mut store, today) = (store(), day("2026-12-25"));
    let scene = PuzzleScreen::open(&store, PuzzleId::Day(today)).unwrap().status().scene;
    assert!(
        scene.starts_with("Hands: you ") && scene.contains("; Perfect ") && scene.contains(". Points: you "),
        "{scene}"
    );
    assert_eq!(solve(&mut store, PuzzleId::Day(today), today).status().prompt, "Solved");
    assert!(
        PuzzleOverview::new(&store, today).today.is_solved
            && store.memories().is_empty()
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
    let standing = |today| PuzzleOverview::new(&store, day(today)).standing;
    assert!(
        standing("2026-12-26").ends_with("Your streak is 2 days.")
            && !standing("2026-12-27").contains("streak")
    );
}

#[test]
fn a_day_that_was_solved_early_can_still_join_the_streak() {
    let (mut store, today) = (store(), day("2026-12-25"));
    solve(&mut store, PuzzleId::Day(today), day("2026-12-24"));
    solve(&mut store, PuzzleId::Day(today), today);
    assert!(PuzzleOverview::new(&store, today).standing.ends_with("Your streak is 1 day."));
}

#[test]
fn a_newcomer_is_led_through_the_rules_and_then_to_today() {
    let (mut store, today) = (store(), day("2026-12-25"));
    for expected in
        [PuzzleId::Path(1), PuzzleId::Path(2), PuzzleId::Path(3), PuzzleId::Day(today), PuzzleId::Path(4)]
    {
        assert_eq!(PuzzleOverview::new(&store, today).next.unwrap().pick, expected);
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
        (own[0].pick, &*own[0].label),
        (PuzzleId::Own { game: 9, turn: 0 }, "Matchsticks against Perfect, move 1")
    );
    solve(&mut store, own[0].pick, today);
    assert_eq!(PuzzleOverview::new(&store, today).own, []);
    assert!(PuzzleScreen::open(&store, PuzzleId::Own { game: 9, turn: 4 }).is_none());
}

/// Makes a wrong first move.
fn slip(store: &mut Store, pick: PuzzleId, today: Day) -> PuzzleScreen {
    let mut solving = PuzzleScreen::open(store, pick).unwrap();
    let (game, position) = (solving.attempt.puzzle.game, solving.attempt.history.position());
    let right = Maximin::new(game).sure_wins(position);
    solving.play(store, game.moves(position).find(|&mine| !right.contains(mine)), today);
    solving
}

#[test]
fn leaving_a_day_forgets_no_slip_and_solving_it_again_changes_no_result() {
    let (mut store, today) = (store(), day("2026-12-25"));
    let pick = PuzzleId::Day(today);
    let left = slip(&mut store, pick, today);
    let mut back = PuzzleScreen::open(&store, pick).unwrap();
    assert_eq!((&back.attempt, back.boast(&store, today, "")), (&left.attempt, None));
    back.retry(&store);
    for today in [today, day("2026-12-26")] {
        solve(&mut store, pick, today);
        let reopened = PuzzleScreen::open(&store, pick).unwrap();
        assert!(reopened.boast(&store, today, "").unwrap().contains("solved in 2 goes"));
        assert!(reopened.standing(&store).ends_with("solved") && reopened.attempt.history.turns().is_empty());
    }
}

#[test]
fn a_slip_meets_its_answer_and_can_be_watched_to_the_end() {
    let (mut store, today) = (store(), day("2026-12-25"));
    for id in [25, 30] {
        let mut solving = slip(&mut store, PuzzleId::Path(id), today);
        assert!(solving.status().events.starts_with("Perfect answers your"));
        assert!(solving.attempt.history.last_move_of(Side::Them).is_some());
        while solving.attempt.unshown().is_some() {
            solving.play(&mut store, None, today);
        }
        assert!(solving.attempt.history.margin().unwrap() <= 0);
        assert!(solving.status().prompt == "Not this time" && store.solved().is_empty());
    }
}

#[test]
fn the_first_puzzle_shows_the_higher_card_winning() {
    let (puzzle, game) = (PuzzleId::Path(1).puzzle(&store()).unwrap(), Femto::default());
    let (_, winning, losing) = game.round_result(game.narrow(puzzle.position)).unwrap();
    assert!(winning > losing);
}
