//! The board on which a game is reviewed and a position is analysed.

mod move_list;
mod page;
mod play_on;
mod set_up;
mod sources;
mod zero_lines;

pub(super) use sources::{FileGamePage, game_review, position_page};
