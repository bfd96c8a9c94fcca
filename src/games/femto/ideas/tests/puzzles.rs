use std::collections::BTreeSet;

use itertools::join;

use super::claims::Scene;
use crate::analysis::{Maximin, Solver};
use crate::catalogue::{Listed, Puzzles};
use crate::game::{Femto, FemtoPosition, Game, History, Place, Side};
use crate::games::femto::ideas::daily::{has_one_sure_win, next, pool, position_of, rounds};
use crate::games::femto::ideas::explain::victims;
use crate::teaching::coach::number;
use crate::teaching::puzzle::{DailyIndex, SureWin};
use crate::util::Day;
use crate::util::testing::rows;

/// Each side's hand, card on the table and kept cards.
fn written(game: Femto, position: FemtoPosition) -> String {
    let places = [Place::Hand, Place::Table, Place::Kept];
    join(
        Side::BOTH
            .into_iter()
            .flat_map(|side| places.map(|place| join(game.cards(position, side, place), " "))),
        ",",
    )
}

fn only_sure_win(maximin: &Maximin<Femto>, position: FemtoPosition) -> u8 {
    assert!(has_one_sure_win(maximin, position));
    number(maximin.game, position, maximin.sure_wins(position).lowest())
}

#[test]
fn the_counts_are_those_of_the_reference() {
    let game = Femto::default();
    let (maximin, solver) = (Maximin::new(game), Solver::new(game));
    let all = rounds(game, 2..=8, &|_| true);
    assert_eq!(all.len(), 14_764);
    assert!(all.iter().all(|&round| (maximin.margin(round) > 0) == (solver.value(round) > 1.0 - 1e-9)));

    let count = |cards| rounds(game, cards, &|round| has_one_sure_win(&maximin, round)).len();
    assert_eq!([2..=8, 7..=7, 6..=6, 5..=5].map(count), [1849, 34, 172, 481]);
    let theirs = |round| game.cards(round, Side::Them, Place::Hand);
    let puzzles = all.iter().copied().filter(|&round| has_one_sure_win(&maximin, round));
    assert_eq!(
        puzzles.filter(|&round| victims(only_sure_win(&maximin, round), &theirs(round)).is_empty()).count(),
        188
    );
    let keeps = all.iter().flat_map(|&round| next(game, round));
    let only_smaller = |&keep: &FemtoPosition| {
        has_one_sure_win(&maximin, keep) && maximin.sure_wins(keep).lowest() == game.moves(keep).lowest()
    };
    assert_eq!(keeps.filter(only_smaller).count(), 3167);

    let find = |mine: &[u8], others: &[u8], lead| {
        let leads_by = |round| game.totals(round).me - game.totals(round).them;
        all.iter()
            .copied()
            .find(|&round| game.hand(round) == mine && theirs(round) == others && leads_by(round) == lead)
            .unwrap()
    };
    assert_eq!(only_sure_win(&maximin, find(&[2, 3, 4], &[5, 6, 7], 2)), 4);
    let keep = next(game, find(&[2, 3, 5, 10], &[4, 7, 8], -6))
        .find(|&keep| game.round_result(keep) == Some((Side::Me, 3, 7)));
    assert_eq!(only_sure_win(&maximin, keep.unwrap()), 3);
}

#[test]
fn no_daily_puzzle_repeats_within_a_year_and_weekends_are_harder() {
    let game = Femto::default();
    let (maximin, pools) =
        (Maximin::new(game), [DailyIndex::Weekday(0), DailyIndex::Weekend(0)].map(|index| pool(game, index)));
    let days: Vec<Day> =
        std::iter::successors("2026-01-01".parse().ok(), |day: &Day| day.next()).take(3000).collect();
    let puzzle = |day| match DailyIndex::of(day) {
        DailyIndex::Weekday(count) => pools[0][count as usize % pools[0].len()],
        DailyIndex::Weekend(count) => pools[1][count as usize % pools[1].len()],
    };
    assert!(days.iter().step_by(200).all(|&day| position_of(day) == puzzle(day)));
    let looks = |position| {
        (
            game.hand(position),
            game.hand(game.flip(position)),
            game.totals(position).me - game.totals(position).them,
        )
    };
    let calendar: Vec<_> = days.iter().map(|&day| looks(puzzle(day))).collect();
    assert!(calendar.windows(366).all(|year| !year[1..].contains(&year[0])));
    assert_eq!(calendar.iter().collect::<BTreeSet<_>>().len(), pools[0].len() + pools[1].len());

    let [weekday, weekend] = pools.each_ref().map(|pool| {
        let total: f64 =
            pool.iter().map(|&position| f64::from(SureWin::at(&maximin, position).unwrap().difficulty)).sum();
        total / pool.len() as f64
    });
    println!(
        "Pools of {:?}, with mean difficulties {weekday:.1} and {weekend:.1}",
        pools.each_ref().map(Vec::len)
    );
    assert!(weekend > 1.5 * weekday);
}

#[test]
fn a_dates_puzzle_never_changes() {
    let (game, pinned) =
        (Femto::default(), rows(include_str!("../../../../../tests/fixtures/daily-puzzles.csv")));
    assert!(pinned.len() > 20);
    for row in pinned {
        assert_eq!(
            written(game, game.narrow(game.of_day(row[0].parse().unwrap()).unwrap().start.position())),
            row[1..].join(",")
        );
    }
}

#[test]
fn every_idea_that_explains_a_puzzle_is_true() {
    let game = Femto::default();
    let (maximin, solver) = (Maximin::new(game), Solver::new(game));
    let mut checked = 0;
    for position in rounds(game, 3..=7, &|round| has_one_sure_win(&maximin, round)) {
        let puzzle = SureWin::at(&maximin, position).unwrap();
        let explanation = puzzle.explanation.english();
        let (answer, rest) = explanation.split_once(" is the only sure win. ").unwrap();
        let history = History::new(game, position);
        let scene = Scene { history: &history, solver: &solver, turn: 0, mover: Side::Me };
        scene.check(&format!("{answer} is a sure win."));
        if puzzle.idea.is_some() {
            scene.check(rest);
            checked += 1;
        }
    }
    assert!(checked > 1500);
}
