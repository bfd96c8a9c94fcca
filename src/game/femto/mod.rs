mod pack;
mod position;
mod rules;
mod slot;
mod tally_key;

pub use pack::Pack;
pub use position::FemtoPosition;
pub(crate) use position::Place;
pub use rules::{Femto, Reveal};
