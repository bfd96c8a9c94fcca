//! The purse: how much expected score Reader may risk on a person's habits, in games.

pub(crate) const FIRST_PURSE: f64 = 0.5;

/// The limit keeps a long run of gifts from paying for a long run of losses.
const FULL_PURSE: f64 = 1.0;

/// Play never overdraws the purse, but an imported figure may be anything.
pub(super) fn within_limits(purse: f64) -> f64 {
    if purse > 0.0 { purse.min(FULL_PURSE) } else { 0.0 }
}
