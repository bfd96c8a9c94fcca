//! How a bot looks and talks, in any game.

use crate::game::BySide;
use crate::teaching::Highlight;

/// Strokes in a 48×48 box, over a head.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Face {
    pub tint: &'static str,
    pub features: &'static str,
    /// Strokes of no length.
    pub dots: &'static str,
    /// When nothing has happened to change it.
    pub mouth: &'static str,
}

pub(crate) struct BotProfile {
    /// How it thinks, in one line.
    pub line: &'static str,
    /// One for each stage of its life, for a bot that grows.
    pub faces: &'static [Face],
    /// What it says when the person (`me`) or it (`them`) brings something off.
    pub quip: fn(Highlight) -> BySide<&'static str>,
}
