//! Noughts and crosses, which only the tests have. It shows that a game needs only its entry and its line in the list.

mod entry;
mod rules;
mod tests;

pub(crate) use rules::Noughts;
