//! BRIDGE: English for callers that still want it. Use `Message::from(error)`.

use std::fmt;

use crate::words::Message;

macro_rules! in_english {
    ($($error:ty),*) => {$(
        impl fmt::Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&Message::from(self.clone()).bridge_english())
            }
        }
    )*};
}

in_english!(
    super::query::LinkError,
    super::day::DayError,
    super::input::NumberError,
    super::csv::UnclosedQuote
);
