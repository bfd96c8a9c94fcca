//! Two ways to count the pieces that a side will have. Either alone misleads: Zero's line may give up a piece that
//! it could keep, and a piece that is lost by force may come back a few moves later.

use std::ops::Range;

use itertools::Itertools;

use crate::bot::checkers::{CheckersFeature, CheckersSearch, CheckersWeights, SearchLimit};
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersMove, CheckersRecord};
use crate::util::Ordered;

/// In moves by either side: how far every line is tried, the part of one line that shows what lasts, and the least
/// of a line that is worth showing.
const FORCING: u8 = 6;
const LASTING: Range<usize> = 4..19;
const LEAST_SHOWN: usize = 6;

/// A side's lead after a few moves and any jumps then due, if both sides play only for pieces.
/// A game that ends by then counts for more than any lead.
pub(super) fn forced_lead(record: &CheckersRecord, colour: CheckersColour) -> i32 {
    let is_piece = |feature| matches!(feature, CheckersFeature::Men | CheckersFeature::Kings);
    let weights = CheckersWeights::from_fn(|feature| f64::from(is_piece(feature)));
    let report = CheckersSearch { weights, limit: SearchLimit::Depth(FORCING) }.best_move(record, 0);
    let lead = report.map_or(-i32::MAX, |report| report.lines[0].score.log_odds() as i32);
    if colour == record.board().turn() { lead } else { -lead }
}

/// Where the pieces settle along a line.
#[derive(Clone, Copy)]
pub(super) struct Settlement {
    /// A side's median lead, at the positions with no jump due.
    pub lead: i32,
    /// How many moves of the line it takes to show that lead.
    pub moves: usize,
}

impl Settlement {
    /// The line must not end with a jump due.
    pub fn along(mut board: CheckersBoard, line: &[CheckersMove], colour: CheckersColour) -> Self {
        let mut calm = Vec::new();
        for (moves, &next) in line.iter().enumerate() {
            calm.extend((!board.must_jump()).then(|| Self { lead: board.lead(colour), moves }));
            board = board.after(next);
        }
        let end = Self { lead: board.lead(colour), moves: line.len() };
        calm.push(end);
        let lasting = calm.iter().filter(|stop| LASTING.contains(&stop.moves));
        let leads = lasting.map(|stop| stop.lead).ordered_by(|&lead| lead).collect_vec();
        let median = leads.get(leads.len() / 2).copied().unwrap_or(end.lead);
        calm.retain(|stop| stop.lead == median);
        calm.iter().find(|stop| stop.moves >= LEAST_SHOWN).or(calm.last()).copied().unwrap_or(end)
    }
}
