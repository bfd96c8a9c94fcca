//! Which turn decided a game.

use super::report::TurnReview;
use crate::analysis::TOLERANCE;

/// The turn that went furthest towards the final chances, counting only what was never taken back,
/// times its weight. There is none if no turn with any weight moved the chances.
pub(crate) fn longest_stride<M>(
    turns: &[TurnReview<M>],
    weight: impl Fn(&TurnReview<M>) -> f64,
) -> Option<usize> {
    let result = turns.last()?.after;
    let (mut found, mut longest, mut furthest_since) = (None, TOLERANCE, 0.0);
    for (index, turn) in turns.iter().enumerate().rev() {
        let distance = (turn.before - result).abs();
        let stride = (distance - furthest_since) * weight(turn);
        if stride > longest {
            (found, longest) = (Some(index), stride + TOLERANCE);
        }
        furthest_since = distance.max(furthest_since);
    }
    found
}
