//! What to say, as data. The sentences themselves are in `locales`.

mod direction;
mod locale;
mod message;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod translator;

pub(crate) use direction::html_with_notation_isolated;
pub(crate) use locale::Locale;
pub(crate) use message::{Message, MessageValue, check_names, message, rounded, value_names};
pub(crate) use translator::{Span, Translator};
