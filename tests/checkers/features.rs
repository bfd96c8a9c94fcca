use femto_matchsticks::bot::checkers::CheckersFeature::*;
use femto_matchsticks::bot::checkers::*;
use femto_matchsticks::game::checkers::CheckersColour::{Black, White};
use femto_matchsticks::game::checkers::*;
use itertools::Itertools;

use crate::support::*;

/// The lead of the side to move in one feature.
fn lead(feature: CheckersFeature, board: &CheckersBoard) -> f64 {
    let chances = CheckersWeights::from_fn(|other| f64::from(other == feature)).evaluate(board).chances();
    ((chances / (1.0 - chances)).ln() * 100.0).round() / 100.0
}

#[test]
fn each_feature_counts_what_it_says() {
    let cases: [(_, _, &[u8], _); 14] = [
        (Men, "B:W30:B1,2,K9", &[1, 2], 1.0),
        (Kings, "B:WK30,K31:B1,K9", &[9], -1.0),
        (Trading, "B:W30:B1,2,K9", &[1, 2, 9], 2.0),
        (OnlyKings, "B:W30:B1,K9,K10", &[9, 10], 1.0),
        (BackRow, "B:W21:B1,3,5,K4", &[1, 3], 2.0),
        (EarlyAdvance, "B:W27-32:B1-3,5,9,18", &[5, 9, 18], 0.31), // (1 + 2 + 4 − 2) rows × 4 pieces ÷ 64
        (Supported, "B:W30:B1,6,10,12", &[6, 10], 1.0),
        (Runaways, "B:W29,30:B1,17,20", &[20], 1.0),
        (CentreKings, "B:W30:B10,K15,K16", &[15], 1.0),
        (Hunting, "B:WK32:BK23,K14,K4", &[4, 14, 23], 1.5), // 2, 4 and 7 steps away
        (SafeMoves, "B:W18:B10,12", &[16], 0.5),
        (Stuck, "B:W13:B5", &[5], 0.0),
        (Threatened, "B:W18,22,23:B14,15,11", &[14], 1.0),
        (Opposition, "B:W22:B10", &[10], 0.5),
    ];
    assert_eq!(cases.map(|case| case.0), CheckersFeature::ALL);
    for (feature, fen, squares, expected) in cases {
        let counted = feature.squares(&board(fen), Black).iter().map(|square| square.number()).collect_vec();
        assert_eq!((counted.as_slice(), lead(feature, &board(fen))), (squares, expected), "{feature:?}");
    }
}

#[test]
fn a_safe_move_is_a_step_that_cannot_be_jumped() {
    let mut chance = Chance::new(6);
    for board in (0..3000).map(|_| chance.board(10)).filter(|board| !board.must_jump()) {
        let is_safe = |step: &CheckersMove| {
            !board.after(*step).moves().iter().any(|reply| reply.captures().next() == Some(step.to()))
        };
        let safe = board.moves().into_iter().filter(is_safe).map(CheckersMove::to).sorted().dedup();
        assert_eq!(SafeMoves.squares(&board, board.turn()), safe.collect_vec(), "{board}");
    }
}

#[test]
fn no_feature_favours_a_colour() {
    let mut chance = Chance::new(7);
    for original in (0..1000).map(|_| chance.board(12)) {
        let list = |colour| {
            let turned = CheckersSquare::all().filter_map(|square| {
                let piece = original.piece(square).filter(|piece| piece.colour == colour)?;
                Some(format!("{}{}", if piece.is_king { "K" } else { "" }, 33 - square.number()))
            });
            turned.collect_vec().join(",")
        };
        let turn = if original.turn() == Black { 'W' } else { 'B' };
        let turned = board(&format!("{turn}:W{}:B{}", list(Black), list(White)));
        for &feature in CheckersFeature::ALL {
            assert_eq!(lead(feature, &original), lead(feature, &turned), "{feature:?} in {original}");
        }
    }
}
