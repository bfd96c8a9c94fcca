//! How each game's pieces are drawn and touched.

mod checkers;
mod femto;
mod femto_comparison;
mod femto_round;
mod mark;
mod matchsticks;
mod names;
mod pile;
mod scene;
mod table;

pub(crate) use checkers::CheckersDiagram;
pub(crate) use names::with_names_isolated;
pub(crate) use scene::{Controls, Scene, round_picture, rules_picture};
pub(crate) use table::{confetti, game_table};
