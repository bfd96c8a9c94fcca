use std::rc::Rc;

use super::id::Pick;
use super::overview::Overview;
use super::screen::Solving;
use crate::analysis::Foresight;
use crate::catalogue::Listed;
use crate::game::{Femto, Game, Side};
use crate::session::SavedGame;
use crate::storage::{Device, Vault, Volatile};
use crate::teaching::puzzle::Progress;
use crate::util::Day;

fn vault() -> Vault {
    Vault::on(Device::for_tests(Rc::new(Volatile::default()), 1))
}

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn solve(vault: &mut Vault, pick: Pick, today: Day) -> Solving {
    let mut solving = Solving::open(vault, pick).unwrap();
    let foresight = Foresight::new(solving.attempt.puzzle.game);
    while solving.attempt.progress() != Progress::Solved {
        let right = foresight.sure_wins(solving.attempt.history.position()).lowest();
        solving.play(vault, (solving.attempt.progress() == Progress::MyMove).then_some(right), today);
    }
    solving
}

#[test]
fn a_day_opens_with_the_promised_words_and_changes_nothing_but_progress() {
    let (mut vault, today) = (vault(), day("2026-12-25"));
    let scene = Solving::open(&vault, Pick::Day(today)).unwrap().status().scene;
    assert!(
        scene.starts_with("Hands: you ") && scene.contains("; Perfect ") && scene.contains(". Points: you "),
        "{scene}"
    );
    assert_eq!(solve(&mut vault, Pick::Day(today), today).status().prompt, "Solved");
    assert!(
        Overview::new(&vault, today).today.is_solved
            && vault.memories().is_empty()
            && vault.journal().is_empty()
    );
}

#[test]
fn only_days_solved_on_the_day_make_a_streak() {
    let mut vault = vault();
    for (puzzle, today) in
        [("2026-12-24", "2026-12-24"), ("2026-12-25", "2026-12-25"), ("2026-12-23", "2026-12-25")]
    {
        solve(&mut vault, Pick::Day(day(puzzle)), day(today));
    }
    let standing = |today| Overview::new(&vault, day(today)).standing;
    assert!(
        standing("2026-12-26").ends_with("Your streak is 2 days.")
            && !standing("2026-12-27").contains("streak")
    );
}

#[test]
fn a_day_that_was_solved_early_can_still_join_the_streak() {
    let (mut vault, today) = (vault(), day("2026-12-25"));
    solve(&mut vault, Pick::Day(today), day("2026-12-24"));
    solve(&mut vault, Pick::Day(today), today);
    assert!(Overview::new(&vault, today).standing.ends_with("Your streak is 1 day."));
}

#[test]
fn a_newcomer_is_led_through_the_rules_and_then_to_today() {
    let (mut vault, today) = (vault(), day("2026-12-25"));
    for expected in [Pick::Path(1), Pick::Path(2), Pick::Path(3), Pick::Day(today), Pick::Path(4)] {
        assert_eq!(Overview::new(&vault, today).next.unwrap().pick, expected);
        solve(&mut vault, expected, today);
    }
}

#[test]
fn a_win_thrown_away_comes_back_until_it_is_solved() {
    let (mut vault, today) = (vault(), day("2026-12-25"));
    vault.finish(
        SavedGame::example(9, "matchsticks?bot=perfect&pile=7", &[(1, 0), (0, 2), (1, 0), (0, 3)]),
        None,
    );
    let own = Overview::new(&vault, today).own;
    assert_eq!(
        (own[0].pick, &*own[0].label),
        (Pick::Own { game: 9, turn: 0 }, "Matchsticks against Perfect, move 1")
    );
    solve(&mut vault, own[0].pick, today);
    assert_eq!(Overview::new(&vault, today).own, []);
    assert!(Solving::open(&vault, Pick::Own { game: 9, turn: 4 }).is_none());
}

/// Makes a wrong first move.
fn slip(vault: &mut Vault, pick: Pick, today: Day) -> Solving {
    let mut solving = Solving::open(vault, pick).unwrap();
    let (game, position) = (solving.attempt.puzzle.game, solving.attempt.history.position());
    let right = Foresight::new(game).sure_wins(position);
    solving.play(vault, game.moves(position).find(|&mine| !right.contains(mine)), today);
    solving
}

#[test]
fn leaving_a_day_forgets_no_slip_and_solving_it_again_changes_no_result() {
    let (mut vault, today) = (vault(), day("2026-12-25"));
    let pick = Pick::Day(today);
    let left = slip(&mut vault, pick, today);
    let mut back = Solving::open(&vault, pick).unwrap();
    assert_eq!((&back.attempt, back.boast(&vault, today, "")), (&left.attempt, None));
    back.retry(&vault);
    for today in [today, day("2026-12-26")] {
        solve(&mut vault, pick, today);
        let reopened = Solving::open(&vault, pick).unwrap();
        assert!(reopened.boast(&vault, today, "").unwrap().contains("solved in 2 goes"));
        assert!(reopened.standing(&vault).ends_with("solved") && reopened.attempt.history.turns().is_empty());
    }
}

#[test]
fn a_slip_meets_its_answer_and_can_be_watched_to_the_end() {
    let (mut vault, today) = (vault(), day("2026-12-25"));
    for id in [25, 30] {
        let mut solving = slip(&mut vault, Pick::Path(id), today);
        assert!(solving.status().events.starts_with("Perfect answers your"));
        assert!(solving.attempt.history.last_move_of(Side::Them).is_some());
        while solving.attempt.unshown().is_some() {
            solving.play(&mut vault, None, today);
        }
        assert!(solving.attempt.history.margin().unwrap() <= 0);
        assert!(solving.status().prompt == "Not this time" && vault.solved().is_empty());
    }
}

#[test]
fn the_first_puzzle_shows_the_higher_card_winning() {
    let (puzzle, game) = (Pick::Path(1).puzzle(&vault()).unwrap(), Femto::default());
    let (_, winning, losing) = game.round_result(game.narrow(puzzle.position)).unwrap();
    assert!(winning > losing);
}
