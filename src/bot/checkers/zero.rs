//! Zero: the selective search, the network that taught itself, and exact endings.

use std::sync::LazyLock;

use super::network::{ZeroEvaluator, ZeroNetwork};
use super::score::{CheckersEvaluator, CheckersScore, WIN};
use super::search::{CheckersEngine, SearchLimit, SearchReport};
use super::selectivity::Selectivity;
use crate::game::checkers::{CheckersBoard, CheckersRecord, CheckersSquare};

/// The most positions that [`CheckersBot::Zero`](super::CheckersBot::Zero) sees for a move. It mostly stops early.
pub(super) const ZERO_LIMIT: SearchLimit = SearchLimit::Positions(3_000_000);

/// So many moves from the start, by either side, are any whose chances are near the best.
const VARIED_MOVES: usize = 4;
const OPENING_SLACK: f64 = 0.05;

/// With more pieces a search seldom reaches the endings, so a single search does not wait for them to be solved.
pub(super) const MOST_PIECES_FOR_ENDINGS: u32 = 8;

/// A piece that decides the game is worth no more than this, in log-odds.
const MOST_WORTH: f64 = 8.0;

impl ZeroNetwork {
    /// The network that `cargo run --example zero_train` reaches.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<ZeroNetwork> = LazyLock::new(|| {
            ZeroNetwork::from_bytes(include_bytes!("zero_network.bin")).expect("a test reads this file")
        });
        &TRAINED
    }

    /// What each piece is worth to its owner, in log-odds: how much worse the network finds the board without it.
    /// Any jumps that are due are played out first.
    pub fn piece_worths(&self, board: &CheckersBoard) -> Vec<(CheckersSquare, f64)> {
        let mut evaluator = self.evaluator();
        let mut judge = |board| after_jumps(&mut evaluator, board).log_odds().clamp(-MOST_WORTH, MOST_WORTH);
        let whole = judge(*board);
        let worth = |square: CheckersSquare| {
            let sign = if board.piece(square)?.colour == board.turn() { 1.0 } else { -1.0 };
            Some((square, sign * (whole - judge(board.without(square.bit())))))
        };
        CheckersSquare::all().filter_map(worth).collect()
    }
}

fn after_jumps(evaluator: &mut ZeroEvaluator, board: CheckersBoard) -> CheckersScore {
    if board.can_move() && board.enemy != 0 && !board.must_jump() {
        return evaluator.estimate(&board);
    }
    let scores = board.moves().into_iter().map(|legal| -after_jumps(evaluator, board.after(legal)));
    scores.max().unwrap_or(CheckersScore(-WIN))
}

impl CheckersEngine<ZeroEvaluator<'static>> {
    /// Zero, with the trained network and the endings.
    ///
    /// ```
    /// use femto_matchsticks::{bot::checkers::*, game::checkers::*};
    ///
    /// let mut zero = CheckersEngine::zero(SearchLimit::Positions(10_000));
    /// let report = zero.best_move(&CheckersRecord::new("B:W18,22,30:B9,10,13".parse()?), 7).unwrap();
    /// assert_eq!(report.lines[0].moves[0].to_string(), "10-14"); // Anything else loses a man.
    /// # Ok::<(), CheckersError>(())
    /// ```
    pub fn zero(limit: SearchLimit) -> Self {
        Self::new(ZeroNetwork::trained().evaluator(), Selectivity::ZERO, limit).with_endings()
    }

    /// Zero for one search of this game. It keeps nothing from earlier moves, so Undo and a reload change nothing.
    pub(crate) fn zero_for(record: &CheckersRecord, limit: SearchLimit) -> Self {
        let engine = Self::new(ZeroNetwork::trained().evaluator(), Selectivity::ZERO, limit);
        if record.board().piece_count() <= MOST_PIECES_FOR_ENDINGS { engine.with_endings() } else { engine }
    }
}

/// A report whose one line is the one to play.
pub(super) fn think_as_zero(record: &CheckersRecord, seed: u64) -> Option<SearchReport> {
    let mut engine = CheckersEngine::zero_for(record, ZERO_LIMIT);
    if record.moves().len() >= VARIED_MOVES || record.start() != CheckersBoard::default() {
        return engine.best_move(record, seed);
    }
    Some(engine.every_move(record)?.with_one_good_line(OPENING_SLACK, seed))
}
