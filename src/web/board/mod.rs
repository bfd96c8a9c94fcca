//! The table that every game's board lies on, and what a game supplies to draw it.

mod mark;
mod names;
mod scene;
mod table;
mod tools;

pub(crate) use mark::mark_badge;
pub(crate) use names::with_names_isolated;
pub(crate) use scene::{Board, Controls, Scene, diagram, round_picture, rules_picture};
pub(crate) use table::{confetti, game_table};
pub(crate) use tools::{ReviewPageProps, ToolViews, day_played, download_game, tool_views};
