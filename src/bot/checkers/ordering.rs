//! Guesses which steps are best from those that refuted other positions. Alpha-beta is quick when they go first.

use crate::game::checkers::{CheckersBoard, CheckersMove};

/// More than any [`step_index`].
const STEPS: usize = 272;
/// The contexts of a step: none, each square where the last move ended, each where the one before it ended, and
/// each way to fill the four squares around its own end.
const CONTEXTS: usize = 1 + 35 + 35 + 256;
/// A step's credit in one context stays within this.
const MOST_CREDIT: i32 = 8192;

pub(super) enum StepHistory {
    /// Each refutation counts for ever, and the last at each ply is its killer move, which goes first.
    Killers { refutations: Vec<i32>, killers: Vec<CheckersMove> },
    /// Refutations gain credit in each of their contexts, steps that failed lose it, and old credit fades.
    Contexts(Vec<i16>),
}

/// Where a step is chosen.
#[derive(Clone, Copy)]
pub(super) struct StepContext<'a> {
    pub board: &'a CheckersBoard,
    pub ply: usize,
    /// The bits where the last move ended, and the one before.
    pub landings: [u8; 2],
}

impl StepHistory {
    pub fn new(by_context: bool) -> Self {
        if by_context {
            Self::Contexts(vec![0; CONTEXTS * STEPS])
        } else {
            Self::Killers { refutations: vec![0; STEPS], killers: Vec::new() }
        }
    }

    /// The highest is tried first. It is below `i32::MAX`.
    #[inline(always)]
    pub fn priority(&self, context: StepContext, step: CheckersMove) -> i32 {
        match self {
            Self::Killers { refutations, killers } => match killers.as_slice().get(context.ply) {
                Some(killer) if (killer.from, killer.to) == (step.from, step.to) => i32::MAX - 1,
                _ => refutations.as_slice()[step_index(context.board, step)],
            },
            Self::Contexts(credits) => {
                let (credits, [a, b, c, d]) = (credits.as_slice(), context.slots(step));
                credits[a] as i32 + credits[b] as i32 + credits[c] as i32 + credits[d] as i32
            }
        }
    }

    /// Learns that a step refuted a position, after these others had failed to.
    #[inline(always)]
    pub fn learn(&mut self, context: StepContext, step: CheckersMove, failed: &[CheckersMove], depth: i32) {
        match self {
            Self::Killers { refutations, killers } => {
                if killers.len() <= context.ply {
                    killers.resize(context.ply + 1, CheckersMove::WAIT);
                }
                killers.as_mut_slice()[context.ply] = step;
                let count = &mut refutations.as_mut_slice()[step_index(context.board, step)];
                *count = count.saturating_add(depth * depth);
            }
            // A first guess that was right teaches little.
            Self::Contexts(_) if failed.is_empty() && depth <= 2 => {}
            Self::Contexts(credits) => {
                let bonus = (200 * (depth + 1)).min(1600);
                credit(credits, context.slots(step), bonus);
                for &failure in failed {
                    credit(credits, context.slots(failure), -bonus);
                }
            }
        }
    }
}

#[inline(always)]
fn credit(credits: &mut [i16], slots: [usize; 4], bonus: i32) {
    for &slot in &slots {
        credits[slot] += (bonus - credits[slot] as i32 * bonus.abs() / MOST_CREDIT) as i16;
    }
}

impl StepContext<'_> {
    #[inline(always)]
    fn slots(&self, step: CheckersMove) -> [usize; 4] {
        let index = step_index(self.board, step);
        let around = neighbours(self.board.own, step.to) << 4 | neighbours(self.board.enemy, step.to);
        [
            index,
            (1 + self.landings[0] as usize) * STEPS + index,
            (36 + self.landings[1] as usize) * STEPS + index,
            (71 + around) * STEPS + index,
        ]
    }
}

/// Four bits, for which of the squares next to this bit are in a set.
#[inline(always)]
fn neighbours(set: u64, bit: u8) -> usize {
    let near = set << 5 >> bit;
    (near & 0b11 | near >> 7 & 0b1100) as usize
}

/// A number for each step by each side. The sum of its ends tells which two squares it joins.
#[inline(always)]
fn step_index(board: &CheckersBoard, step: CheckersMove) -> usize {
    4 * (step.from + step.to) as usize + 2 * (step.from < step.to) as usize + board.turn() as usize
}
