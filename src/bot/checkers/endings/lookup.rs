use std::cmp::Reverse;
use std::sync::LazyLock;

use super::draw_rules::RuledScores;
use super::table::{self, EndingTable};
use crate::bot::checkers::score::{CheckersScore, DRAW, ScoredLine, WIN, sooner};
use crate::game::checkers::{CheckersBoard, CheckersMove, CheckersRecord};
use crate::util::Ordered;

static TABLE: LazyLock<EndingTable> = LazyLock::new(EndingTable::solve);

/// The truth about every position with up to four pieces, under both draw rules.
///
/// The first question solves them all, and the answers take 9 MiB from then on.
///
/// ```
/// use femto_matchsticks::{bot::checkers::*, game::checkers::*};
///
/// let game = CheckersRecord::new("B:W14,K16:B9,20".parse()?);
/// let score = CheckersEndings::score(&game).unwrap();
/// assert_eq!((score.chances(), score.moves_to_end()), (1.0, Some(47))); // Black wins in 47.
/// # Ok::<(), CheckersError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct CheckersEndings;

impl CheckersEndings {
    /// The most pieces, of both sides together, that it has an answer for.
    pub const MOST_PIECES: u32 = table::MOST_PIECES as u32;

    /// Solves the endings now, so that no search has to wait for them.
    pub fn prepare() {
        LazyLock::force(&TABLE);
    }

    /// The result with best play, for the side to move, or `None` if there are too many pieces.
    /// A score with no [moves to the end](CheckersScore::moves_to_end) is a draw.
    pub fn score(record: &CheckersRecord) -> Option<CheckersScore> {
        let best = Self::every_move(record)?.first().map_or(CheckersScore(-WIN), |line| line.score);
        let is_drawn = record.ending().is_some_and(|ending| ending.winner().is_none());
        Some(if is_drawn { CheckersScore(DRAW) } else { best })
    }

    /// A line for each legal move, with the best first, or `None` if there are too many pieces. A line that is
    /// won or lost runs to the end of the game, with the quickest win against the longest defence.
    pub fn every_move(record: &CheckersRecord) -> Option<Vec<ScoredLine>> {
        let board = record.board();
        (board.piece_count() <= Self::MOST_PIECES).then(|| {
            let scores = RuledScores::new(&TABLE, record);
            let line = |first| best_line(&scores, board, record.quiet_moves(), first);
            board.moves().into_iter().map(line).ordered_by(|line| Reverse(line.score)).collect()
        })
    }

    /// The score just after a capture or a man's move. No win from there is slow enough for the 40-move rule.
    #[inline(always)]
    pub(in crate::bot::checkers) fn fresh_score(board: &CheckersBoard) -> i32 {
        TABLE.score(board)
    }
}

fn best_line(
    scores: &RuledScores,
    mut board: CheckersBoard,
    mut quiet: usize,
    first: CheckersMove,
) -> ScoredLine {
    let quiet_after =
        |board: CheckersBoard, quiet, legal| if board.is_progress(legal) { 0 } else { quiet + 1 };
    let worth = |board: CheckersBoard, quiet, legal| {
        sooner(-scores.score(&board.after(legal), quiet_after(board, quiet, legal)), -1)
    };
    let mut line = ScoredLine { score: CheckersScore(worth(board, quiet, first)), moves: vec![first] };
    for made in 1..line.score.moves_to_end().unwrap_or(0) as usize {
        let last = line.moves[made - 1];
        (board, quiet) = (board.after(last), quiet_after(board, quiet, last));
        line.moves.extend(board.moves().into_iter().max_by_key(|&legal| worth(board, quiet, legal)));
    }
    line
}
