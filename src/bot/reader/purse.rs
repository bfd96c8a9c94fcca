//! What Reader may risk, in games.

const FIRST_PURSE: f64 = 0.5;

/// The limit keeps a long run of gifts from paying for a long run of losses.
const FULL_PURSE: f64 = 1.0;

/// The purse after these changes, oldest first. Play never overdraws it, but an imported figure may.
pub(crate) fn purse_after(gifts: impl Iterator<Item = f64>) -> f64 {
    gifts.fold(FIRST_PURSE, |purse, gift| within_limits(purse + gift))
}

pub(super) fn within_limits(purse: f64) -> f64 {
    if purse > 0.0 { purse.min(FULL_PURSE) } else { 0.0 }
}
