use std::num::NonZero;

use femto_matchsticks::bot::checkers::*;
use femto_matchsticks::game::checkers::*;
use itertools::Itertools;

use crate::support::*;

/// The log was written on one thread, with no stop, and with AVX-512.
#[test]
fn a_tiny_training_learns_and_with_any_threads_and_stops_is_how_the_real_one_began() {
    let threads = |count| NonZero::new(count).unwrap();
    let mut training = ZeroTraining::new(1, threads(2));
    for round in 1..=3 {
        training = ZeroTraining::resume(&training.checkpoint()).unwrap();
        training.train_round(threads(round + 1));
    }
    let log = csv::Reader::from_reader(&include_bytes!("../../src/bot/checkers/zero_log.csv")[..]);
    let logged: Vec<ZeroRound> = log.into_deserialize().take(4).try_collect().unwrap();
    assert_eq!(training.log(), logged);
    assert!(training.log()[0].against_minimax_1 < 0.3 && training.log()[3].against_minimax_1 > 0.7);

    let checkpoint = training.checkpoint();
    assert!(ZeroTraining::resume(&checkpoint[..checkpoint.len() - 1]).is_none());
    assert!(ZeroNetwork::from_bytes(&training.network_file()[1..]).is_none());
}

#[test]
fn with_a_tenth_of_the_positions_it_beats_minimax_3() {
    let points = (0..CheckersMatch::GAMES).step_by(3).map(|index| {
        let (mut record, colour) = CheckersMatch::opening(index);
        let (mut zero, minimax) = (CheckersEngine::zero(SearchLimit::Positions(1000)), CheckersLevel::ALL[2]);
        while record.ending().is_none() {
            let is_zeros = record.board().turn() == colour;
            let report =
                if is_zeros { zero.best_move(&record, 1) } else { minimax.search().best_move(&record, 1) };
            record.play(report.unwrap().lines[0].moves[0]).unwrap();
        }
        record.ending().unwrap().points(colour)
    });
    let points = points.collect_vec();
    assert!(points.iter().sum::<f64>() / points.len() as f64 > 0.6, "{points:?}");
}

#[test]
fn its_lines_are_legal_its_budget_is_kept_and_no_win_that_it_sees_is_false() {
    let (mut chance, mut wins) = (Chance::new(6), 0);
    for _ in 0..300 {
        let most = 2 + 4 * chance.below(2);
        let record = CheckersRecord::new(chance.board(most));
        // With no endings, so that they can judge it.
        let evaluator = ZeroNetwork::trained().evaluator();
        let mut engine = CheckersEngine::new(evaluator, Selectivity::ZERO, SearchLimit::Positions(10_000));
        let Some(report) = engine.best_move(&record, 1) else { continue };
        let ScoredLine { score, moves, .. } = &report.lines[0];
        assert!(report.positions <= 10_000 && CheckersRecord::replay(record.board(), moves.clone()).is_ok());
        if let (Some(seen), Some(truth)) = (score.moves_to_end(), CheckersEndings::score(&record)) {
            assert!(truth.chances() == score.chances() && truth.moves_to_end() <= Some(seen), "{record:?}");
            wins += 1;
        }
    }
    assert!(wins > 20, "{wins}");
}

/// The 15th and 51st of the PDN standard's beginner's problems. Each gives up men well before it gains any.
#[test]
fn it_sees_past_sacrifices() {
    for (fen, winning) in [("W:WK11,12,K15,20:B3,6,K23,K24", "12-8"), ("W:W15,28,29,32:B8,12,16,20", "32-27")]
    {
        assert_eq!(CheckersBot::Zero.choose(&game(fen, ""), 1).unwrap().chosen.to_string(), winning);
    }
}

#[test]
fn it_varies_its_openings_and_a_seed_repeats_them() {
    let first = |seed| CheckersBot::Zero.choose(&game(START, ""), seed).unwrap().chosen;
    let moves = (0..5).map(first).collect_vec();
    assert!(moves.iter().unique().count() >= 3, "{moves:?}");
    assert_eq!(first(0), moves[0]);
}

#[test]
fn every_man_at_the_start_is_worth_having_and_a_king_is_worth_more() {
    let worths = |fen| ZeroNetwork::trained().piece_worths(&board(fen));
    assert_eq!(worths(START).iter().filter(|&&(_, worth)| worth > 0.0).count(), 24);
    let on_15 = |fen| worths(fen).into_iter().find(|&(at, _)| at == square(15)).unwrap().1;
    assert!(on_15("B:W27-32:B1-5,K15") > on_15("B:W27-32:B1-5,15"));
}

/// An evaluator from outside the crate.
struct PieceLead;

impl CheckersEvaluator for PieceLead {
    fn estimate(&mut self, board: &CheckersBoard) -> CheckersScore {
        CheckersScore::from_log_odds(
            f64::from(board.count(board.turn())) - f64::from(board.count(!board.turn())),
        )
    }
}

#[test]
fn the_search_takes_any_evaluator() {
    let mut engine = CheckersEngine::new(PieceLead, Selectivity::ZERO, SearchLimit::Depth(4));
    let report = engine.best_move(&game("B:W14,15,23,32:B10,1", ""), 1).unwrap();
    assert_eq!(report.lines[0].moves[0].to_string(), "10x19x26");
}
