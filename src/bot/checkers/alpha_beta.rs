//! Scores one move at one depth: alpha-beta, in its negamax form with null windows.

use super::score::WIN;
use super::transpositions::{Transposition, TranspositionTable, board_key};
use super::weights::CheckersWeights;
use crate::game::checkers::{CheckersBoard, CheckersMove, CheckersMoves, CheckersRecord};

const DRAW: i32 = 0;

/// The scores that matter. A search need only show that a score is at most `alpha`, or at least `beta`.
#[derive(Clone, Copy)]
pub(super) struct ScoreWindow {
    pub alpha: i32,
    pub beta: i32,
}

/// What the search keeps for one position on the line that it is following.
#[derive(Clone)]
struct SearchFrame {
    moves: CheckersMoves,
    /// The highest is tried next.
    priorities: [i32; CheckersMoves::CAPACITY],
    /// The step that last refuted a position at this ply. It often refutes the next one too.
    killer: CheckersMove,
    /// The best play from here.
    line: Vec<CheckersMove>,
    key: u64,
    quiet_moves: usize,
}

const TRIED: i32 = i32::MIN;

pub(super) struct MoveScorer<'a> {
    weights: &'a CheckersWeights,
    root: CheckersBoard,
    /// Positions of the game that would draw it by arising once more.
    repeated: Vec<u64>,
    table: TranspositionTable,
    /// One for each ply, from the root.
    frames: Vec<SearchFrame>,
    /// How often each step has refuted a position, by [`history_index`].
    history: [i32; 512],
    pub positions: u32,
    /// The search gives up when it has seen so many positions.
    pub budget: u32,
}

impl<'a> MoveScorer<'a> {
    pub fn new(weights: &'a CheckersWeights, record: &CheckersRecord, expected_positions: u32) -> Self {
        let root = SearchFrame {
            moves: CheckersMoves::new(),
            priorities: [0; CheckersMoves::CAPACITY],
            killer: CheckersMove::WAIT,
            line: Vec::new(),
            key: 0,
            quiet_moves: record.quiet_moves(),
        };
        let mut keys: Vec<u64> = record.recent_boards().iter().map(board_key).collect();
        keys.sort_unstable();
        Self {
            weights,
            root: record.board(),
            repeated: keys.chunk_by(u64::eq).filter(|same| same.len() > 1).map(|same| same[0]).collect(),
            table: TranspositionTable::new(expected_positions),
            frames: vec![root],
            history: [0; 512],
            positions: 0,
            budget: u32::MAX,
        }
    }

    /// The score and the line of a move at the root, or `None` if the budget ran out. A score that is no
    /// better than `to_beat` is only an upper bound, and has no line to speak of.
    pub fn score_move(
        &mut self,
        legal: CheckersMove,
        depth: u8,
        to_beat: Option<i32>,
    ) -> Option<(i32, Vec<CheckersMove>)> {
        let (root, window) = (self.root, ScoreWindow { alpha: to_beat.unwrap_or(-WIN), beta: WIN });
        let score = self.score_child(&root, legal, 0, depth, window, to_beat.is_none())?;
        Some((score, [&[legal], self.frames[1].line.as_slice()].concat()))
    }

    /// Moves after the first are expected to be worse, which a null window shows cheaply.
    #[inline(always)]
    fn score_child(
        &mut self,
        board: &CheckersBoard,
        legal: CheckersMove,
        ply: usize,
        depth: u8,
        ScoreWindow { alpha, beta }: ScoreWindow,
        is_first: bool,
    ) -> Option<i32> {
        if self.frames.len() == ply + 1 {
            self.add_frame();
        }
        let quiet_moves = if board.is_progress(legal) { 0 } else { self.frame(ply).quiet_moves + 1 };
        self.frame(ply + 1).quiet_moves = quiet_moves;
        let (child, depth) = (board.after(legal), depth.saturating_sub(1));
        if !is_first && depth > 0 && alpha + 1 < beta {
            let bound =
                -self.score(&child, ply + 1, depth, ScoreWindow { alpha: -alpha - 1, beta: -alpha })?;
            if bound <= alpha || bound >= beta {
                return Some(bound);
            }
        }
        Some(-self.score(&child, ply + 1, depth, ScoreWindow { alpha: -beta, beta: -alpha })?)
    }

    /// The score for the side to move. At depth 0 it plays on while a jump is due.
    #[inline(never)]
    fn score(&mut self, board: &CheckersBoard, ply: usize, depth: u8, window: ScoreWindow) -> Option<i32> {
        if self.positions >= self.budget {
            return None;
        }
        self.positions += 1;
        let key = board_key(board);
        self.frame(ply).key = key;
        self.frame(ply).line.clear();
        if !board.can_move() {
            Some(ply as i32 - WIN)
        } else if self.is_drawn(ply) {
            Some(DRAW)
        } else if depth == 0 && !board.must_jump() {
            Some(self.weights.evaluate(board).0)
        } else {
            self.score_moves(board, ply, depth, window)
        }
    }

    #[inline(always)]
    fn score_moves(
        &mut self,
        board: &CheckersBoard,
        ply: usize,
        depth: u8,
        window: ScoreWindow,
    ) -> Option<i32> {
        let ScoreWindow { mut alpha, beta } = window;
        let (key, needs_line) = (self.frame(ply).key, alpha + 1 < beta);
        let known = if depth > 0 { self.table.get(key, ply) } else { None };
        if let Some(known) = known
            && !needs_line
            && known.depth >= depth
            && if known.score >= beta { known.is_at_least } else { known.is_at_most }
        {
            return Some(known.score);
        }

        let count = self.order_moves(board, ply, known);
        let (mut best, mut best_index) = (-WIN, 0);
        for tried in 0..count {
            let (index, legal) = self.next_move(ply);
            let score =
                self.score_child(board, legal, ply, depth, ScoreWindow { alpha, beta }, tried == 0)?;
            if score > best {
                (best, best_index) = (score, index);
            }
            if score >= beta {
                self.credit_refutation(board, legal, ply, depth);
                break;
            }
            if score > alpha {
                alpha = score;
                self.extend_line(legal, ply);
            }
        }
        if depth > 0 {
            let (is_at_least, is_at_most) = (best > window.alpha, best < beta);
            let entry =
                Transposition { key, score: best, depth, best: best_index as u8, is_at_least, is_at_most };
            self.table.set(entry, ply);
        }
        Some(best)
    }

    /// A return to a position within the search counts as a draw, since it could be made again.
    #[inline(always)]
    fn is_drawn(&self, ply: usize) -> bool {
        let frames = self.frames.as_slice();
        let SearchFrame { key, quiet_moves, .. } = frames[ply];
        if quiet_moves == 0 {
            return false;
        }
        let mut back = 4;
        while back <= quiet_moves && back < ply {
            if frames[ply - back].key == key {
                return true;
            }
            back += 2;
        }
        quiet_moves >= CheckersRecord::QUIET_MOVES_TO_DRAW
            || (quiet_moves >= ply && self.repeated.contains(&key))
    }

    /// Lists the moves, with the likeliest to be best given the highest priority. Returns how many.
    #[inline(always)]
    fn order_moves(&mut self, board: &CheckersBoard, ply: usize, known: Option<Transposition>) -> usize {
        let frame = &mut self.frames.as_mut_slice()[ply];
        board.list_moves(&mut frame.moves);
        let moves = &*frame.moves;
        #[expect(
            clippy::needless_range_loop,
            reason = "compiled for size, an iterator adapter becomes a call"
        )]
        for index in 0..moves.len() {
            let legal = moves[index];
            frame.priorities[index] = if legal.is_jump() {
                legal.captured_bits().count_ones() as i32
            } else if (legal.from, legal.to) == (frame.killer.from, frame.killer.to) {
                i32::MAX - 1
            } else {
                self.history[history_index(board, legal)]
            };
        }
        if let Some(known) = known {
            frame.priorities[known.best as usize] = i32::MAX;
        }
        moves.len()
    }

    /// Picks one move at a time, since the first usually makes sorting the rest needless.
    #[inline(always)]
    fn next_move(&mut self, ply: usize) -> (usize, CheckersMove) {
        let frame = self.frame(ply);
        let (mut next, mut highest) = (0, TRIED);
        for index in 0..frame.moves.len() {
            if frame.priorities[index] > highest {
                (next, highest) = (index, frame.priorities[index]);
            }
        }
        frame.priorities[next] = TRIED;
        (next, frame.moves[next])
    }

    #[inline(always)]
    fn credit_refutation(&mut self, board: &CheckersBoard, legal: CheckersMove, ply: usize, depth: u8) {
        if !legal.is_jump() {
            self.frame(ply).killer = legal;
            let credit = &mut self.history[history_index(board, legal)];
            *credit = credit.saturating_add(depth as i32 * depth as i32);
        }
    }

    fn extend_line(&mut self, legal: CheckersMove, ply: usize) {
        let (nearer, deeper) = self.frames.split_at_mut(ply + 1);
        let line = &mut nearer[ply].line;
        line.clear();
        line.push(legal);
        line.extend_from_slice(&deeper[0].line);
    }

    #[cold]
    fn add_frame(&mut self) {
        self.frames.push(self.frames[0].clone());
    }

    #[inline(always)]
    fn frame(&mut self, ply: usize) -> &mut SearchFrame {
        &mut self.frames.as_mut_slice()[ply]
    }
}

/// A number below 512 for each step by each side. The sum of its ends tells which two squares it joins.
#[inline(always)]
fn history_index(board: &CheckersBoard, step: CheckersMove) -> usize {
    4 * (step.from + step.to) as usize + 2 * (step.from < step.to) as usize + board.turn() as usize
}
