//! How each game looks. This is the only part of the screens that differs between them.

mod checkers;
mod femto;
mod matchsticks;
mod scene;
mod table;

pub(crate) use checkers::CheckersDiagram;
pub(crate) use scene::{Controls, Scene};
pub(crate) use table::game_table;
