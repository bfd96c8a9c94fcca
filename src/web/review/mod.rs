//! A finished game on the table again, opening on the moment that decided it.

mod findings;
mod screen;

pub(crate) use findings::idea_card;
pub(crate) use screen::ReviewPage;
