//! What a game supplies to the page, and the coach, puzzles and lab questions that are built on that.
//! Nothing here knows which games there are.

pub(crate) mod coach;
mod field;
pub(crate) mod lab;
mod names;
mod playable;
pub(crate) mod puzzle;
mod tally_format;

pub(crate) use field::{Field, FieldInput};
pub(crate) use names::{PlayerName, PlayerNames};
pub(crate) use playable::{GameProfile, Highlight, Playable, Start};
pub(crate) use tally_format::{TallyFile, TallyFormat, TallyNotation};
