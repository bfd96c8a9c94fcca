use std::collections::BTreeSet;

use super::coach_tests::sloppy_game;
use crate::analysis::{Maximin, Solver};
use crate::bot::Perfect;
use crate::catalogue::{SolvableGame, daily_rules, path, shared_result, with_solvable};
use crate::game::{Femto, Move, Reveal, Side, Solvable};
use crate::teaching::coach::{Ideas, obvious};
use crate::teaching::puzzle::{Attempt, AttemptState, Grade, Puzzle, streak_of, thrown_away};
use crate::util::{Day, Dice};
use crate::words::Message;

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// Tries every move at every turn, and asks the solver what should come of each.
fn every_way_ends_rightly<G: Ideas>(attempt: &Attempt<G>, solver: &Solver<G>) {
    let (game, position) = (attempt.history.game, attempt.history.position());
    let is_sure = solver.value(position) > 1.0 - 1e-9;
    let mut idle = attempt.clone();
    match attempt.state() {
        AttemptState::Solved => {
            assert!(attempt.history.margin() > Some(0))
        }
        AttemptState::NotThisTime => {
            assert!(!is_sure);
            let line = &attempt.punishment.as_ref().unwrap().history;
            assert!(line.turns().starts_with(attempt.history.turns()) && line.margin().unwrap() <= 0);
            assert!(!idle.advance() && game.moves(position).all(|mine| !idle.choose(mine)));
            idle.retry();
            assert_eq!(idle, Attempt::new(attempt.puzzle.clone()));
        }
        AttemptState::TheirMove => {
            assert!(is_sure && !idle.choose(Move::WAIT) && idle.advance());
            every_way_ends_rightly(&idle, solver);
        }
        AttemptState::MyMove => {
            assert!(is_sure && !idle.advance() && !idle.choose(Move::WAIT) && !idle.choose(Move::new(11)));
            assert_eq!(&idle, attempt);
            for mine in game.moves(position) {
                let mut next = attempt.clone();
                assert!(next.choose(mine));
                every_way_ends_rightly(&next, solver);
            }
        }
    }
}

fn has_one_answer<G: Ideas>(puzzle: &Puzzle<G>, solver: &Solver<G>) -> bool {
    let payoffs = solver.payoffs(puzzle.position);
    payoffs.rows().len() > 1
        && payoffs.rows().filter(|&mine| payoffs.guarantee(mine) > 1.0 - 1e-9).count() == 1
}

#[test]
fn the_path_is_thirty_different_puzzles_that_play_through() {
    let (mut ids, mut seen, mut difficulties, mut traps) = (Vec::new(), BTreeSet::new(), Vec::new(), 0);
    for chapter in path() {
        for entry in &chapter.entries {
            with_solvable!(entry.rules, game => {
                let (puzzle, solver) = (Puzzle::on_path(game, entry.id).unwrap(), Solver::new(game));
                assert!(has_one_answer(&puzzle, &solver));
                assert!(seen.insert(format!("{game:?} {:?}", puzzle.position)), "{} is a repeat", entry.id);
                assert!(!(4..=24).contains(&entry.id) || puzzle.idea.unwrap().name == chapter.title);
                traps += usize::from(solver.payoffs(puzzle.position).guarantee(obvious(game, puzzle.position)) < 1.0 - 1e-9);
                difficulties.push(puzzle.grade());
                every_way_ends_rightly(&Attempt::new(puzzle), &solver);
            });
            ids.push(entry.id);
        }
    }
    assert_eq!(ids, (1..=30).collect::<Vec<u8>>());
    assert_eq!((&difficulties[..3], &difficulties[27..]), (&[Grade::Easy; 3][..], &[Grade::Fiendish; 3][..]));
    assert!(traps >= 15, "the obvious move is wrong in only {traps}");
    assert_eq!([0, 25, 31].map(|id| Puzzle::on_path(Femto::default(), id)), [None, None, None]);
    assert_eq!(Puzzle::on_path(Femto::new(*Femto::default().pack(), Reveal::FaceUp), 1), None);
}

#[test]
fn a_daily_puzzle_has_one_answer_and_plays_through() {
    let Some(SolvableGame::Femto(game)) = daily_rules() else { panic!("the daily puzzle is Femto") };
    assert_eq!(game, Femto::default());
    let solver = Solver::new(game);
    for day in std::iter::successors(Some(day("2026-12-25")), |day| day.next()).take(14) {
        let puzzle = Puzzle::of_day(game, day).unwrap();
        assert!(has_one_answer(&puzzle, &solver) && game.round_result(puzzle.position).is_none());
        every_way_ends_rightly(&Attempt::new(puzzle), &solver);
    }
    assert_eq!(Puzzle::of_day(Femto::new(*game.pack(), Reveal::FaceUp), day("2026-12-25")), None);
}

#[test]
fn each_sure_win_thrown_away_comes_back() {
    for reveal in [Reveal::Together, Reveal::FaceUp] {
        let game = Femto::new(*Femto::default().pack(), reveal);
        let (perfect, maximin, mut dice) = (Perfect::new(game), Maximin::new(game), Dice::new(5));
        let mut found = 0;
        for (deal, side) in game.deals().into_iter().zip(Side::BOTH.into_iter().cycle()) {
            let history = sloppy_game(game, deal, &perfect, &mut dice);
            let is_sure = |turn| perfect.solver().value(history.view_at(turn, side)) > 1.0 - 1e-9;
            let expected: Vec<_> =
                (0..history.turns().len()).filter(|&turn| is_sure(turn) && !is_sure(turn + 1)).collect();
            let puzzles = thrown_away(&history, side, &maximin);
            assert_eq!(puzzles.iter().map(|(turn, _)| *turn).collect::<Vec<_>>(), expected);
            for (turn, puzzle) in puzzles {
                let mut attempt = Attempt::new(puzzle);
                every_way_ends_rightly(&attempt, perfect.solver());
                assert!(attempt.choose(history.turns()[turn][side]));
                assert_eq!(attempt.state(), AttemptState::NotThisTime);
                found += 1;
            }
        }
        assert!(found > 10);
    }
}

#[test]
fn dates_parse_print_and_know_their_neighbours() {
    assert_eq!(Message::date(day(" 2026-12-25 ")).english(), "Friday 25 December 2026");
    assert_eq!(
        [day("1970-01-01"), day("2000-02-29")].map(|day| Message::weekday(day).english()),
        ["Thu", "Tue"]
    );
    assert_eq!(day("2001-09-09").number() - day("1970-01-01").number(), 1_000_000_000 / 86_400);
    assert_eq!((day("0001-01-01").previous(), day("9999-12-31").next()), (None, None));
    for today in std::iter::successors(Some(day("2095-01-01")), |day| day.next()).take(4000) {
        let tomorrow = today.next().unwrap();
        assert_eq!((tomorrow.number(), tomorrow.previous()), (today.number() + 1, Some(today)));
        assert!(today < tomorrow && day(&today.to_string()) == today);
    }
}

#[test]
fn a_bad_date_says_what_is_wrong() {
    let error = |text: &str| Message::from(text.parse::<Day>().unwrap_err()).english();
    assert_eq!(error("2100-02-29"), "February 2100 has days 1 to 28, and no day 29.");
    assert_eq!(error("2026-12-00"), "December 2026 has days 1 to 31, and no day 0.");
    assert_eq!(error("2026-25-12"), "A month is 1 to 12, not 25.");
    assert_eq!(error("0000-01-01"), "A year is 1 to 9999, not 0.");
    for text in
        ["", "today", "25-12-2026", "2026-1-5", "2026-12-25-1", "2026-+1-05", "2026/12/25", "२०२६-12-25"]
    {
        assert_eq!(
            error(text),
            format!("“{text}” is not a date: write it as year-month-day, like 2026-12-25.")
        );
    }
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let solved = ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"].map(day);
    let streaks = ["2026-12-27", "2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03"]
        .map(|today| streak_of(&solved, day(today)));
    assert_eq!(streaks, [0, 2, 3, 3, 0]);
}

#[test]
fn a_shared_result_has_its_link_and_no_move() {
    assert_eq!(
        shared_result(day("2026-12-25"), 0, 1, "https://example.org/").english(),
        "Femto puzzle 2026-12-25\n✅\nhttps://example.org/#/puzzles?day=2026-12-25"
    );
    assert!(shared_result(day("2026-12-25"), 2, 4, "").english().contains("\n❌❌✅  🔥4\n#/"));
    assert!(shared_result(day("2026-12-25"), u32::MAX, 0, "").english().contains("\n❌×4294967295 ✅\n"));
}
