//! The games that the page offers. This is the one place that lists them.
//!
//! Each has a folder here with all that it supplies beyond its rules. Everything above sees only
//! [`Rules`], which is itself a game, so it is compiled once and names none of them.

mod any;
mod draft;
mod femto;
mod field;
mod links;
mod matchsticks;
mod names;
mod playable;
mod registry;
mod tally_file;

pub(crate) use any::Listed;
pub(crate) use draft::Draft;
pub(crate) use field::{Field, Input};
pub(crate) use names::Names;
pub(crate) use playable::{Deal, Effort, Highlight, Notation, Playable, Profile};
pub(crate) use tally_file::TallyFile;

use crate::game::{Femto, Matchsticks};

registry::games!($ Femto => "femto", Matchsticks => "matchsticks");
