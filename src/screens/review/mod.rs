//! Stepping through a finished game and its review.

mod screen;

pub(crate) use screen::{Cursor, ReviewScreen, ReviewStep};
