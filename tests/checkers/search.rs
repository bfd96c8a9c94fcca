use femto_matchsticks::bot::checkers::*;
use femto_matchsticks::game::checkers::*;
use itertools::Itertools;

use crate::support::*;

fn search(limit: SearchLimit) -> CheckersSearch {
    CheckersSearch { weights: CheckersWeights::trained(), limit }
}

/// A result, the nearness of the end, and an estimate. Tuples compare in that order.
type Worth = (i32, i32, f64);

fn worth(score: CheckersScore) -> Worth {
    match score.moves_to_end() {
        Some(moves) if score.chances() > 0.5 => (1, -(moves as i32), 0.0),
        Some(moves) => (-1, moves as i32, 0.0),
        None => (0, 0, serde_json::to_value(score).unwrap().as_f64().unwrap()),
    }
}

/// Minimax with no pruning, table or ordering. It gives the worth to the side that has just moved.
fn unpruned(weights: &CheckersWeights, record: &CheckersRecord, ply: i32, depth: i32) -> Worth {
    let board = record.board();
    let (result, nearness, estimate) = match record.ending() {
        Some(CheckersEnding::NoMove(_)) => (-1, ply, 0.0),
        Some(_) => (0, 0, 0.0),
        None if ply >= depth && !board.must_jump() => worth(weights.evaluate(&board)),
        None => {
            let worths = board
                .moves()
                .into_iter()
                .map(|legal| unpruned(weights, &with(record, legal), ply + 1, depth));
            worths.max_by(|a, b| a.partial_cmp(b).unwrap()).unwrap()
        }
    };
    (-result, -nearness, -estimate)
}

fn with(record: &CheckersRecord, legal: CheckersMove) -> CheckersRecord {
    let mut longer = record.clone();
    longer.play(legal).unwrap();
    longer
}

/// Unfinished games: some of a few kings, which repeat and run out of quiet moves, and some from the start.
fn samples(seed: u64, count: usize) -> Vec<CheckersRecord> {
    let mut chance = Chance::new(seed);
    let games = (0..).map(|index| {
        let start = if index % 2 == 0 { board(START) } else { chance.board(3) };
        let record = chance.game(start, 100);
        record.until(record.moves().len().saturating_sub(1 + chance.below([60, 5][index % 2])))
    });
    games.filter(|record| record.ending().is_none()).take(count).collect()
}

#[test]
fn every_score_is_that_of_unpruned_minimax() {
    for (index, record) in samples(4, 200).iter().enumerate() {
        // Deeper than this, kings can repeat within the search, which then counts a draw early.
        let has_kings = record.board().to_string().contains('K');
        let depth = 1 + (index / 2 % if has_kings { 4 } else { 6 }) as u8;
        let search = search(SearchLimit::Depth(depth));
        let (all, best) = (search.every_move(record).unwrap(), search.best_move(record, 0).unwrap());
        assert_eq!(all.lines.len(), record.board().moves().len());
        assert_eq!(best.lines[0].score, all.lines[0].score, "{record:?}");
        for line in all.lines.iter().chain(&best.lines) {
            let expected = unpruned(&search.weights, &with(record, line.moves[0]), 1, depth.into());
            assert_eq!(worth(line.score), expected, "{line:?} at depth {depth} in {record:?}");
        }
    }
}

#[test]
fn a_line_is_legal_and_leads_to_its_score() {
    let search = search(SearchLimit::Positions(5000));
    for record in samples(5, 100) {
        let (best, all) = (search.best_move(&record, 1).unwrap(), search.every_move(&record).unwrap());
        for line in best.lines.iter().chain(&all.lines) {
            let end = line.moves.iter().fold(record.clone(), |so_far, &legal| with(&so_far, legal));
            let estimate = search.weights.evaluate(&end.board());
            match line.score.moves_to_end() {
                Some(moves) => {
                    assert!(!end.board().can_move() && moves as usize == line.moves.len(), "{line:?}")
                }
                None if line.score.chances() == 0.5 => {}
                None => assert_eq!(line.score, if line.moves.len() % 2 == 0 { estimate } else { -estimate }),
            }
        }
    }
}

#[test]
fn a_search_keeps_to_its_budget_and_sees_further_with_more() {
    let reports = [100, 3000, 100_000].map(|budget| {
        let report = search(SearchLimit::Positions(budget)).best_move(&game(START, ""), 1).unwrap();
        assert_eq!(report.positions, budget);
        report.depth
    });
    assert!(reports[0] < reports[1] && reports[1] < reports[2] && reports[2] >= 10, "{reports:?}");
    assert_eq!(search(SearchLimit::Positions(0)).every_move(&game(START, "")).unwrap().lines.len(), 7);
    assert_eq!(search(SearchLimit::Depth(3)).best_move(&game("B:W18:B", ""), 1), None);
    assert_eq!(search(SearchLimit::Depth(3)).every_move(&game("B:W18:B", "")), None);
}

#[test]
fn it_prefers_the_quicker_win_and_the_slower_loss() {
    let (search, mut record) = (search(SearchLimit::Positions(200_000)), game("B:WK29:BK14,K19", ""));
    let mut ends = Vec::new();
    while let Some(report) = search.best_move(&record, 1) {
        ends.push(report.lines[0].score.moves_to_end().unwrap());
        record.play(report.lines[0].moves[0]).unwrap();
    }
    assert!(ends.len() > 2);
    assert_eq!(ends, (1..=ends.len() as u32).rev().collect_vec());
}

#[test]
fn the_side_that_is_behind_takes_a_third_repetition_but_is_not_saved_by_a_second() {
    let chances = |moves: &str| {
        let report = search(SearchLimit::Depth(2)).best_move(&game("B:WK32:BK1,K2,K3", moves), 1).unwrap();
        report.lines[0].score.chances()
    };
    assert!(chances("1-5 32-28 5-1") < 0.1);
    assert_eq!(chances("1-5 32-28 5-1 28-32 1-5 32-28 5-1"), 0.5);
}
