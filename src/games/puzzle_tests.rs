use std::collections::BTreeSet;

use itertools::Itertools;

use super::coach_tests::sloppy_game;
use crate::analysis::Solver;
use crate::bot::Perfect;
use crate::bot::checkers::{CheckersEngine, CheckersShot, SearchLimit, ShotName};
use crate::catalogue::{AnyGame, GameName, Listed, Puzzle, Puzzles, SolvableGame};
use crate::game::checkers::Checkers;
use crate::game::{Femto, Game, Matchsticks, Move, Reveal, Side, Solvable};
use crate::screens::puzzles::{Attempt, AttemptState};
use crate::teaching::coach::obvious;
use crate::teaching::puzzle::{Grade, streak_of};
use crate::util::{Day, Dice, Keyword};
use crate::words::Message;

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn days_from(first: &str) -> impl Iterator<Item = Day> {
    std::iter::successors(Some(day(first)), |day| day.next())
}

fn path_of(game: AnyGame) -> impl Iterator<Item = (u8, Message, Puzzle)> {
    game.path().into_iter().flat_map(move |chapter| {
        chapter.ids.into_iter().map(move |id| (id, chapter.title.clone(), game.on_path(id).unwrap()))
    })
}

fn solver_for(puzzle: &Puzzle) -> Solver<SolvableGame> {
    Solver::new(puzzle.start.game.solvable().unwrap())
}

/// Tries every move at every turn, and asks the solver what should come of each.
fn every_way_ends_rightly(attempt: &Attempt, solver: &Solver<SolvableGame>) {
    let (game, position) = (attempt.history.game, attempt.history.position());
    let is_sure = solver.value(position) > 1.0 - 1e-9;
    let mut idle = attempt.clone();
    match attempt.state() {
        AttemptState::Solved => {
            assert!(attempt.history.margin() > Some(0))
        }
        AttemptState::NotThisTime => {
            assert!(!is_sure);
            let line = &attempt.refutation.as_ref().unwrap().history;
            assert!(line.turns().starts_with(attempt.history.turns()) && line.margin().unwrap() <= 0);
            assert!(!idle.advance() && game.moves(position).into_iter().all(|mine| !idle.choose(mine)));
            idle.retry();
            assert_eq!((idle.state(), &idle.history), (AttemptState::MyMove, &attempt.puzzle.start));
        }
        AttemptState::TheirMove => {
            assert!(is_sure && !idle.choose(AnyGame::WAIT) && idle.advance());
            every_way_ends_rightly(&idle, solver);
        }
        AttemptState::MyMove => {
            assert!(
                is_sure
                    && !idle.advance()
                    && !idle.choose(AnyGame::WAIT)
                    && !idle.choose(Move::new(11).into())
            );
            assert_eq!(idle.history, attempt.history);
            for mine in game.moves(position) {
                let mut next = attempt.clone();
                assert!(next.choose(mine));
                every_way_ends_rightly(&next, solver);
            }
        }
    }
}

fn assert_has_one_answer(puzzle: &Puzzle, solver: &Solver<SolvableGame>) {
    let payoffs = solver.payoffs(puzzle.start.position());
    assert!(payoffs.rows().len() > 1);
    assert_eq!(payoffs.rows().filter(|&mine| payoffs.guarantee(mine) > 1.0 - 1e-9).count(), 1);
    every_way_ends_rightly(&Attempt::new(puzzle.clone(), &[]), solver);
}

#[test]
fn the_solvable_games_paths_are_thirty_different_puzzles_that_play_through() {
    let (mut ids, mut seen, mut traps) = (Vec::new(), BTreeSet::new(), 0);
    for (id, title, puzzle) in SolvableGame::standard().flat_map(|game| path_of(game.any())) {
        let (game, position, solver) =
            (puzzle.start.game.solvable().unwrap(), puzzle.start.position(), solver_for(&puzzle));
        assert_has_one_answer(&puzzle, &solver);
        assert!(seen.insert(format!("{game:?} {position:?}")), "{id} is a repeat");
        traps += usize::from(solver.payoffs(position).guarantee(obvious(game, position)) < 1.0 - 1e-9);
        match id {
            ..=3 => assert_eq!(puzzle.grade, Grade::Easy),
            4..=27 => assert_eq!(puzzle.idea.unwrap().name, title),
            28.. => assert_eq!(puzzle.grade, Grade::VeryHard),
        }
        ids.push(id);
    }
    assert!(ids.into_iter().sorted().eq(1..=30));
    assert!(traps >= 15, "the obvious move is wrong in only {traps}");
    assert!([0, 25, 31].into_iter().all(|id| Femto::default().on_path(id).is_none()));
}

#[test]
fn every_path_begins_with_an_easy_puzzle() {
    let firsts = GameName::all().filter_map(|name| path_of(name.standard_rules()).next());
    assert_eq!(firsts.map(|(.., puzzle)| puzzle.grade).collect_vec(), [Grade::Easy; 3]);
}

#[test]
fn a_solvable_games_daily_puzzle_has_one_answer_and_plays_through() {
    for (game, day) in
        SolvableGame::standard().cartesian_product(days_from("2026-12-25").take(14).collect_vec())
    {
        let puzzle = game.any().of_day(day).unwrap();
        assert_has_one_answer(&puzzle, &solver_for(&puzzle));
    }
}

#[test]
fn matchsticks_has_new_rules_each_day_and_a_dates_never_change() {
    let rules = |day| match Matchsticks::default().of_day(day).unwrap().start.game {
        AnyGame::Matchsticks(game) => (game.pile(), game.largest_take(), game.last_match().word()),
        other => panic!("{other:?}"),
    };
    assert!(days_from("2027-01-01").take(400).map(rules).tuple_windows().all(|(one, next)| one.1 != next.1));
    assert_eq!(
        days_from("2027-03-15").take(7).map(rules).collect_vec(),
        [
            (8, 4, "wins"),
            (16, 8, "loses"),
            (16, 5, "wins"),
            (24, 7, "loses"),
            (14, 3, "wins"),
            (26, 6, "loses"),
            (21, 4, "wins")
        ]
    );
}

#[test]
fn a_checkers_puzzle_accepts_its_line_and_refutes_every_other_move() {
    let mut still_winning = Vec::new();
    let dailies = days_from("2027-03-15")
        .take(7)
        .map(|day| (Checkers.of_day(day).unwrap(), CheckersShot::daily(day.number())));
    for (puzzle, shot) in
        path_of(Checkers.any()).map(|(.., puzzle)| puzzle).zip_eq(CheckersShot::path()).chain(dailies)
    {
        let mut attempt = Attempt::new(puzzle, &[]);
        for &right in shot.line.iter().step_by(2) {
            let right = Checkers.widen_move(right);
            for wrong in
                Checkers.any().moves(attempt.history.position()).into_iter().filter(|&it| it != right)
            {
                let mut slipped = attempt.clone();
                assert!(slipped.choose(wrong) && slipped.state() == AttemptState::NotThisTime);
                assert_eq!(slipped.history.turns().len(), attempt.history.turns().len() + 2);
                let record = slipped.history.checkers_record().unwrap();
                let report = CheckersEngine::zero(SearchLimit::Positions(50_000)).best_move(&record, 0);
                if report.is_some_and(|report| report.lines[0].score.chances() >= 0.9) {
                    still_winning.push(format!("{} {}", shot.board, record.moves().iter().join(" ")));
                }
            }
            assert!(attempt.choose(right));
            attempt.advance();
        }
        assert_eq!(attempt.state(), AttemptState::Solved);
    }
    assert_eq!(still_winning, [""; 0]);
}

#[test]
fn the_checkers_path_has_a_chapter_for_each_name() {
    let titles = Checkers.path().into_iter().map(|chapter| chapter.title.english()).collect_vec();
    assert_eq!(
        (titles.iter().unique().count(), titles.len()),
        (ShotName::all().count(), ShotName::all().count())
    );
    assert_eq!([&titles[0], titles.last().unwrap()], ["Two for one", "First Position"]);
}

#[test]
fn each_sure_win_thrown_away_comes_back() {
    for reveal in [Reveal::Together, Reveal::FaceUp] {
        let game = Femto::new(*Femto::default().pack(), reveal);
        let (perfect, solver, mut dice) =
            (Perfect::new(game), Solver::new(SolvableGame::Femto(game)), Dice::new(5));
        let mut found = 0;
        for (deal, side) in game.deals().into_iter().zip(Side::BOTH.into_iter().cycle()) {
            let history = sloppy_game(game, deal, &perfect, &mut dice).seen_by(side).as_any();
            let is_sure = |turn| solver.value(history.at(turn)) > 1.0 - 1e-9;
            let expected =
                (0..history.turns().len()).filter(|&turn| is_sure(turn) && !is_sure(turn + 1)).collect_vec();
            assert_eq!(game.missed_wins(&history).iter().map(|win| win.turn).collect_vec(), expected);
            for turn in expected {
                let mut attempt = Attempt::new(game.of_own_game(history.at(turn), &[]).unwrap(), &[]);
                every_way_ends_rightly(&attempt, &solver);
                assert!(attempt.choose(history.turns()[turn].me));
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
