//! The two pages that only lead on: Play and Teach.

mod play;
mod teach;

pub(crate) use play::play_door;
pub(crate) use teach::teach_door;
