//! What to say, as data. The sentences themselves are in `locales`.

mod message;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod translator;

pub(crate) use message::{Message, MessageValue, check_names, message, rounded, value_names};
pub(crate) use translator::{Span, Translator};
