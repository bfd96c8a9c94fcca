//! Fembot cannot count every ending of Checkers, so it plays some at random.

use serde::{Deserialize, Serialize};

use crate::game::checkers::{CheckersColour, CheckersEnding, CheckersMove, CheckersMoves, CheckersRecord};
use crate::util::Dice;

const GAMES_FOR_EACH_MOVE: u32 = 100;

/// How the random games after one move ended, for the side that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SampledMove {
    /// The move that they began with.
    pub first: CheckersMove,
    /// How many were wins.
    pub wins: u32,
    /// How many there were.
    pub games: u32,
}

/// A sample for each legal move, in order.
pub(super) fn sample_moves(record: &CheckersRecord, dice: &mut Dice) -> Vec<SampledMove> {
    let (board, games) = (record.board(), GAMES_FOR_EACH_MOVE);
    let sample = |first| {
        let mut begun = record.clone();
        begun.push(first);
        let wins = (0..games).filter(|_| play_out(begun.clone(), dice).winner() == Some(board.turn()));
        SampledMove { first, wins: wins.count() as u32, games }
    };
    board.moves().into_iter().map(sample).collect()
}

/// A colour's share of the points in random games from here.
pub(super) fn sample_points(record: &CheckersRecord, colour: CheckersColour, dice: &mut Dice) -> f64 {
    let points = (0..GAMES_FOR_EACH_MOVE).map(|_| play_out(record.clone(), dice).points(colour));
    points.sum::<f64>() / f64::from(GAMES_FOR_EACH_MOVE)
}

fn play_out(mut record: CheckersRecord, dice: &mut Dice) -> CheckersEnding {
    let mut moves = CheckersMoves::new();
    loop {
        if let Some(ending) = record.ending() {
            return ending;
        }
        record.board().list_moves(&mut moves);
        record.push(dice.choose(&moves));
    }
}
