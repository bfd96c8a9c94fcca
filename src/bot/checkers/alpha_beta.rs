//! Scores one move at one depth: alpha-beta, in its negamax form with null windows.

use super::endings::CheckersEndings;
use super::ordering::{StepContext, StepHistory};
use super::score::{CheckersEvaluator, CheckersScore, DRAW, FORCED, ScoredLine, WIN, sooner};
use super::selectivity::Selectivity;
use super::transpositions::{Transposition, TranspositionTable, board_key, repeated_boards};
use crate::game::checkers::{CheckersBoard, CheckersMove, CheckersMoves, CheckersRecord};

/// The scores that matter. A search need only show that a score is at most `alpha`, or at least `beta`.
#[derive(Clone, Copy)]
pub(super) struct ScoreWindow {
    pub alpha: i32,
    pub beta: i32,
}

impl ScoreWindow {
    /// The null window, which asks only whether a score reaches `beta`.
    #[inline(always)]
    fn null(beta: i32) -> Self {
        Self { alpha: beta - 1, beta }
    }

    #[inline(always)]
    fn needs_line(self) -> bool {
        self.alpha + 1 < self.beta
    }
}

/// What the search keeps for one position on the line that it is following.
#[derive(Clone)]
struct SearchFrame {
    key: u64,
    quiet_moves: usize,
    /// The bits where the last move ended, and the one before.
    landings: [u8; 2],
    /// The best play from here.
    line: Vec<CheckersMove>,
    moves: CheckersMoves,
    /// The highest is tried next.
    priorities: [i32; CheckersMoves::CAPACITY],
    /// The moves so far, in the order that they were tried.
    tried: [CheckersMove; CheckersMoves::CAPACITY],
}

enum Pruning {
    /// This stands for the position's score.
    Trust(i32),
    /// Its moves are searched. One that forces no jump is expected to reach at most this.
    Search(i32),
}

const TRIED: i32 = i32::MIN;
/// In a [`Transposition`], when no move stood out.
const NO_BEST: u8 = u8::MAX;

pub(super) struct MoveScorer<E> {
    evaluator: E,
    pub selectivity: Selectivity,
    pub has_endings: bool,
    root: CheckersBoard,
    /// Positions of the game that would draw it by arising once more.
    repeated: Vec<u64>,
    table: TranspositionTable,
    /// One for each ply, from the root.
    frames: Vec<SearchFrame>,
    history: StepHistory,
    pub positions: u32,
    /// The search gives up when it has seen so many positions.
    pub budget: u32,
}

impl<E: CheckersEvaluator> MoveScorer<E> {
    pub fn new(evaluator: E, selectivity: Selectivity, expected_positions: u32) -> Self {
        let root = SearchFrame {
            key: 0,
            quiet_moves: 0,
            landings: [0; 2],
            line: Vec::new(),
            moves: CheckersMoves::new(),
            priorities: [0; CheckersMoves::CAPACITY],
            tried: [CheckersMove::WAIT; CheckersMoves::CAPACITY],
        };
        Self {
            evaluator,
            selectivity,
            has_endings: false,
            root: CheckersBoard::default(),
            repeated: Vec::new(),
            table: TranspositionTable::new(expected_positions),
            frames: vec![root],
            history: StepHistory::new(selectivity.orders_by_context),
            positions: 0,
            budget: u32::MAX,
        }
    }

    /// Moves the root to the end of this game, with no budget yet.
    pub fn begin(&mut self, record: &CheckersRecord) {
        self.root = record.board();
        self.repeated = repeated_boards(record).map(board_key).collect();
        self.frames[0].quiet_moves = record.quiet_moves();
        (self.positions, self.budget) = (0, u32::MAX);
    }

    /// The move that an earlier search found best on this board.
    pub fn remembered_move(&self, board: &CheckersBoard) -> Option<CheckersMove> {
        board.moves().get(usize::from(self.table.get(board_key(board), 0)?.best)).copied()
    }

    /// The score of a move at the root that comes after `tried` others, or `None` if the budget ran out.
    pub fn score_move(
        &mut self,
        legal: CheckersMove,
        depth: u8,
        window: ScoreWindow,
        tried: usize,
    ) -> Option<i32> {
        let root = self.root;
        self.score_child(&root, legal, 0, i32::from(depth) - 1, window, tried)
    }

    /// The line of the move that was just scored, if its score was inside the window.
    pub fn line(&self, legal: CheckersMove, score: i32) -> ScoredLine {
        ScoredLine { score: CheckersScore(score), moves: [&[legal], self.frames[1].line.as_slice()].concat() }
    }

    /// Moves after the first are expected to be worse, which a null window and a reduced depth show cheaply.
    #[inline(always)]
    fn score_child(
        &mut self,
        board: &CheckersBoard,
        legal: CheckersMove,
        ply: usize,
        depth: i32,
        window: ScoreWindow,
        tried: usize,
    ) -> Option<i32> {
        if self.frames.len() == ply + 1 {
            self.add_frame();
        }
        let SearchFrame { quiet_moves, landings, .. } = *self.frame(ply);
        let frame = self.frame(ply + 1);
        frame.quiet_moves = if board.is_progress(legal) { 0 } else { quiet_moves + 1 };
        frame.landings = [legal.to, landings[0]];

        let (child, ScoreWindow { alpha, beta }) = (board.after(legal), window);
        if tried > 0 && depth > 0 {
            let reduction = self.selectivity.reduction(depth + 1, tried, window.needs_line());
            if reduction > 0 && !legal.is_jump() {
                let bound = -self.score(&child, ply + 1, depth - reduction, ScoreWindow::null(-alpha))?;
                if bound <= alpha {
                    return Some(bound);
                }
            }
            if window.needs_line() {
                let bound = -self.score(&child, ply + 1, depth, ScoreWindow::null(-alpha))?;
                if bound <= alpha || bound >= beta {
                    return Some(bound);
                }
            }
        }
        Some(-self.score(&child, ply + 1, depth, ScoreWindow { alpha: -beta, beta: -alpha })?)
    }

    /// The score for the side to move. When the depth is spent, it plays on while a jump is due.
    #[inline(never)]
    fn score(&mut self, board: &CheckersBoard, ply: usize, depth: i32, window: ScoreWindow) -> Option<i32> {
        if self.positions >= self.budget {
            return None;
        }
        self.positions += 1;
        let frame = self.frame(ply);
        frame.key = board_key(board);
        frame.line.clear();
        if !board.can_move() {
            Some(ply as i32 - WIN)
        } else if self.is_drawn(ply) {
            Some(DRAW)
        } else if self.has_endings && board.piece_count() <= CheckersEndings::MOST_PIECES {
            // The root has more pieces, so this follows a capture, and no quiet move has been spent.
            Some(sooner(CheckersEndings::fresh_score(board), -(ply as i32)))
        } else if depth > 0
            || board.must_jump()
            || depth == 0 && self.selectivity.extends_threats && board.passed().must_jump()
        {
            self.score_moves(board, ply, depth, window)
        } else {
            Some(self.evaluator.estimate(board).0)
        }
    }

    #[inline(never)]
    fn score_moves(
        &mut self,
        board: &CheckersBoard,
        ply: usize,
        depth: i32,
        window: ScoreWindow,
    ) -> Option<i32> {
        let ScoreWindow { mut alpha, beta } = window;
        let (key, is_jump) = (self.frame(ply).key, board.must_jump());
        let known = if depth > 0 { self.table.get(key, ply) } else { None };
        let mut quiet_ceiling = WIN;
        if !window.needs_line() {
            let hint = match known {
                Some(known) if known.decides(beta) && known.depth as i32 >= depth => {
                    return Some(known.score);
                }
                Some(known) if known.decides(beta) && known.score.abs() < FORCED => Some(known.score),
                _ => None,
            };
            if depth > 0 && depth <= self.selectivity.deepest_pruning && !is_jump && beta.abs() < FORCED {
                let estimate = if let Some(hint) = hint { hint } else { self.evaluator.estimate(board).0 };
                match self.prune(board, ply, depth, beta, estimate)? {
                    Pruning::Trust(score) => return Some(score),
                    Pruning::Search(ceiling) => quiet_ceiling = ceiling,
                }
            }
        }

        let count = self.order_moves(board, ply, known);
        let is_free = self.selectivity.extends_jumps && is_jump && count == 1 && depth > 0;
        let (mut best, mut best_index) = (-WIN, 0);
        for tried in 0..count {
            let (index, legal) = self.next_move(ply, tried, count);
            if quiet_ceiling <= alpha && tried > 0 && !board.after(legal).must_jump() {
                best = best.max(quiet_ceiling);
                continue;
            }
            let window = ScoreWindow { alpha, beta };
            let score = self.score_child(board, legal, ply, depth - !is_free as i32, window, tried)?;
            if score > best {
                (best, best_index) = (score, index as u8);
            }
            if score >= beta {
                if !is_jump {
                    let frame = &self.frames.as_slice()[ply];
                    let context = StepContext { board, ply, landings: frame.landings };
                    self.history.learn(context, legal, &frame.tried.as_slice()[..tried], depth);
                }
                break;
            }
            if score > alpha {
                alpha = score;
                self.extend_line(legal, ply);
            }
        }
        if depth > 0 {
            let (is_at_least, is_at_most) = (best > window.alpha, best < beta);
            if !is_at_least && self.selectivity.orders_by_context {
                best_index = known.map_or(NO_BEST, |known| known.best);
            }
            let entry = Transposition {
                key,
                score: best,
                depth: depth as u8,
                best: best_index,
                is_at_least,
                is_at_most,
            };
            self.table.set(entry, ply);
        }
        Some(best)
    }

    /// Forward pruning: whether a position that seems far from `beta` can be left without a full search.
    #[inline(always)]
    fn prune(
        &mut self,
        board: &CheckersBoard,
        ply: usize,
        depth: i32,
        beta: i32,
        estimate: i32,
    ) -> Option<Pruning> {
        let Selectivity { reverse_futility, futility, probcut, razoring, .. } = self.selectivity;
        // The further from level, the less a difference in log-odds means.
        let (lead, slack) = (estimate - beta, beta.abs() / 8);
        if let Some(margin) = reverse_futility
            && depth <= 3
            && lead >= (margin + slack) * depth
            && !board.passed().must_jump()
        {
            return Some(Pruning::Trust(beta + lead / 2));
        }
        if let Some(margin) = probcut
            && depth >= 3
            && lead >= margin + slack
        {
            let (margin, shallow) = (margin + slack, (depth / 2).min(depth - 3).max(1));
            let score = self.score_moves(board, ply, shallow, ScoreWindow::null(beta + margin))?;
            if score >= beta + margin {
                return Some(Pruning::Trust(if score < FORCED { score - margin } else { score }));
            }
        }
        if let Some(margin) = razoring
            && depth >= 4
            && -lead >= margin + slack
        {
            let margin = margin + slack;
            let score = self.score_moves(board, ply, depth / 2, ScoreWindow::null(beta - margin))?;
            if score < beta - margin {
                return Some(Pruning::Trust(if score > -FORCED { score + margin } else { score }));
            }
        }
        Some(Pruning::Search(match futility {
            Some(margin) if depth <= 3 => estimate + (margin + slack) * depth,
            _ => WIN,
        }))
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
        let (moves, context) = (&*frame.moves, StepContext { board, ply, landings: frame.landings });
        #[expect(
            clippy::needless_range_loop,
            reason = "compiled for size, an iterator adapter becomes a call"
        )]
        for index in 0..moves.len() {
            let legal = moves[index];
            frame.priorities[index] = if legal.is_jump() {
                legal.captured_bits().count_ones() as i32
            } else {
                self.history.priority(context, legal)
            };
        }
        if let Some(known) = known
            && known.best != NO_BEST
        {
            frame.priorities[known.best as usize] = i32::MAX;
        }
        moves.len()
    }

    /// Picks one move at a time, since the first usually makes sorting the rest needless.
    #[inline(always)]
    fn next_move(&mut self, ply: usize, tried: usize, count: usize) -> (usize, CheckersMove) {
        let frame = self.frame(ply);
        let (mut next, mut highest) = (0, TRIED);
        for index in 0..count {
            if frame.priorities[index] > highest {
                (next, highest) = (index, frame.priorities[index]);
            }
        }
        frame.priorities[next] = TRIED;
        frame.tried[tried] = frame.moves[next];
        (next, frame.tried[tried])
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
