//! Corrects the table for what a game has spent: its quiet moves, and the positions that it has had twice.
//!
//! Both are forgotten at the next capture or move of a man, so only the positions that kings can reach before
//! then need solving again. Best play never repeats a position of its own accord.

use rustc_hash::FxHashMap;

use super::table::EndingTable;
use crate::bot::checkers::score::{DRAW, WIN, sooner};
use crate::bot::checkers::transpositions::repeated_boards;
use crate::game::checkers::{CheckersBoard, CheckersRecord};

/// Exact scores for the positions that may follow in one game.
pub struct RuledScores<'a> {
    table: &'a EndingTable,
    places: FxHashMap<CheckersBoard, u32>,
    /// The score at each place with 0, 1, 2… quiet moves left, as [`brief`] writes it. More change nothing.
    layers: Vec<Vec<i8>>,
}

/// A position that quiet moves can reach.
struct QuietPosition {
    /// Its score when no quiet move is left.
    at_the_limit: i8,
    /// The best that a capture or a man's move gives.
    by_progress: i8,
    /// The places that its quiet moves lead to.
    next: Vec<u32>,
}

impl<'a> RuledScores<'a> {
    pub fn new(table: &'a EndingTable, record: &CheckersRecord) -> Self {
        let mut scores = Self { table, places: FxHashMap::default(), layers: Vec::new() };
        let (board, repeated) = (record.board(), repeated_boards(record).copied().collect::<Vec<_>>());
        let left = CheckersRecord::QUIET_MOVES_TO_DRAW.saturating_sub(record.quiet_moves());
        let quiet = board.moves().into_iter().filter(|&legal| !board.is_progress(legal));
        let children: Vec<_> = quiet.map(|legal| board.after(legal)).collect();
        let ends_in_time = |child: &CheckersBoard| match table.score(child) {
            DRAW => true,
            score => ((WIN - score.abs()) as usize) < left,
        };
        if !repeated.is_empty() || !children.iter().all(ends_in_time) {
            let positions = scores.explore(children, &repeated);
            scores.solve(&positions, left);
        }
        scores
    }

    /// For the side to move, on a board that the game reaches with so many quiet moves spent.
    pub fn score(&self, board: &CheckersBoard, quiet_moves: usize) -> i32 {
        let Some(&place) = self.places.get(board) else { return self.table.score(board) };
        let left = CheckersRecord::QUIET_MOVES_TO_DRAW.saturating_sub(quiet_moves);
        match i32::from(self.layers[left.min(self.layers.len() - 1)][place as usize]) {
            DRAW => DRAW,
            brief => brief + brief.signum() * (WIN - i32::from(i8::MAX)),
        }
    }

    /// The rules only ever turn a win into a draw, so it goes no further from a position that is drawn already.
    fn explore(&mut self, mut boards: Vec<CheckersBoard>, repeated: &[CheckersBoard]) -> Vec<QuietPosition> {
        self.places.extend(boards.iter().copied().zip(0..));
        let mut positions = Vec::new();
        while let Some(&board) = boards.get(positions.len()) {
            let at_the_limit = if board.can_move() { 0 } else { brief(-WIN) };
            let mut position = QuietPosition { at_the_limit, by_progress: 0, next: Vec::new() };
            if self.table.score(&board) != DRAW && !repeated.contains(&board) {
                position.by_progress = brief(-WIN);
                for &legal in board.moves().iter() {
                    let child = board.after(legal);
                    if board.is_progress(legal) {
                        let score = sooner(-self.table.score(&child), -1);
                        position.by_progress = position.by_progress.max(brief(score));
                    } else {
                        position.next.push(*self.places.entry(child).or_insert_with(|| {
                            boards.push(child);
                            boards.len() as u32 - 1
                        }));
                    }
                }
            }
            positions.push(position);
        }
        positions
    }

    fn solve(&mut self, positions: &[QuietPosition], most_left: usize) {
        self.layers.push(positions.iter().map(|position| position.at_the_limit).collect());
        while self.layers.len() < most_left {
            let fewer = &self.layers[self.layers.len() - 1];
            let best = |position: &QuietPosition| {
                let replies = position.next.iter().map(|&place| fewer[place as usize]);
                replies.fold(position.by_progress, |best, reply| best.max(reply.signum() - reply))
            };
            let layer: Vec<i8> = positions.iter().map(best).collect();
            if layer == *fewer {
                break;
            }
            self.layers.push(layer);
        }
    }
}

/// An exact score in one byte: 127 less the moves to a win, the negative of that for a loss, or 0.
fn brief(score: i32) -> i8 {
    (score - score.signum() * (WIN - i32::from(i8::MAX))) as i8
}
