//! The id of each part of a question. They are promised as values of `question` in links.

pub(super) const HAND_COUNT: &str = "hands";
pub(super) const LENGTH: &str = "length";
pub(super) const TOTAL: &str = "total";
pub(super) const BEST_CARD: &str = "card";
pub(super) const BEATS: &str = "beats";
pub(super) const BEST_HAND: &str = "hand";
pub(super) const FAIRNESS: &str = "fair";
pub(super) const EVERY_HAND: &str = "scores";
pub(super) const DRAFT: &str = "draft";
pub(super) const LEAD: &str = "lead";
