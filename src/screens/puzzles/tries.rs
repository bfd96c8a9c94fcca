//! Someone's tries at one puzzle, and how a day's look when they are shared.

use itertools::Itertools;

use crate::words::{Message, message};

/// A day's puzzle allows this many. Any other offers its answer after them.
pub(super) const TRIES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tries {
    /// The failed ones, up to the first solving.
    pub slips: u32,
    /// Only for a day's puzzle, from that day on: the right moves in each failed try. Tries that format 3
    /// saved are not among these, and do not count towards the limit.
    pub right_moves: Option<Vec<u8>>,
    pub is_solved: bool,
}

impl Tries {
    /// `None` if there is no limit, or it is solved.
    pub fn left(&self) -> Option<usize> {
        self.right_moves.as_ref().filter(|_| !self.is_solved).map(|failed| TRIES.saturating_sub(failed.len()))
    }

    pub fn are_spent(&self) -> bool {
        self.left() == Some(0)
    }

    /// Whether there is still something to play for.
    pub fn is_open(&self) -> bool {
        !self.is_solved && !self.are_spent()
    }

    pub fn describe(&self) -> Message {
        match self.left() {
            Some(count) => message!("puzzle-tries-left", count),
            None if self.is_solved => message!("puzzle-failures-then-solved", count = self.slips),
            None => message!("puzzle-failures", count = self.slips),
        }
    }

    /// A finished day's score, and a row for each try with a square for each of the solution's moves.
    pub(super) fn shared(&self, moves: usize) -> Option<String> {
        let failed = self.right_moves.as_ref().filter(|_| !self.is_open())?;
        let score = match (self.is_solved, self.slips) {
            (false, _) => format!("X/{TRIES}"),
            (true, slips) if (slips as usize) < TRIES => format!("{}/{TRIES}", slips + 1),
            (true, slips) => format!("❌×{slips}"),
        };
        let row = |&right: &u8| {
            let right = usize::from(right);
            format!("{}❌{}", "🟩".repeat(right), "⬜".repeat(moves.saturating_sub(right + 1)))
        };
        let solved = self.is_solved.then(|| "🟩".repeat(moves - 1) + "✅");
        Some([score].into_iter().chain(failed.iter().map(row)).chain(solved).join("\n"))
    }
}
