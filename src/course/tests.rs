use std::rc::Rc;

use super::*;
use crate::coach::Foresight;
use crate::memory::{Device, Vault, Volatile};
use crate::play::SavedGame;
use crate::puzzle::{Day, Progress};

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
    let (link, turns) = ("matchsticks?bot=perfect&pile=7".to_owned(), vec![(1, 0), (0, 2), (1, 0), (0, 3)]);
    vault.finish(SavedGame { id: 9, link, turns, practice: false, guided: false, first_leg: None }, None);
    let own = Overview::new(&vault, today).own;
    assert_eq!(
        (own[0].pick, &*own[0].label),
        (Pick::Own { game: 9, turn: 0 }, "Matchsticks against Perfect, move 1")
    );
    solve(&mut vault, own[0].pick, today);
    assert_eq!(Overview::new(&vault, today).own, []);
    assert!(Solving::open(&vault, Pick::Own { game: 9, turn: 4 }).is_none());
}
