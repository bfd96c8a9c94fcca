//! The one board on which games of Checkers are reviewed and positions are analysed, without Yew.

mod move_list;
mod play_on;
mod screen;
mod set_up;
mod status;
#[cfg(test)]
mod tests;
mod variations;
mod zero_lines;

pub(crate) use move_list::{ListedMove, move_list};
pub(crate) use play_on::games_from;
pub(crate) use screen::{ANALYSING, AnalysisAction, AnalysisScreen, AnalysisStep};
pub(crate) use set_up::{PositionEdit, PositionEditor};
pub(crate) use zero_lines::{Ponder, Pondered, ShownLine};
