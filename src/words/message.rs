//! A message, and the macro that makes one.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

// `value_names!("id")` gives the names that the English message uses.
include!(concat!(env!("OUT_DIR"), "/value_names.rs"));
pub(crate) use value_names;

/// `message!("lab-mean", mean = x, games)`. It compiles only if `locales/en` has that id, with just those values.
macro_rules! message {
    ($id:tt $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const _: () = $crate::words::check_names($crate::words::value_names!($id), &[$(stringify!($name)),*]);
        $crate::words::message!(@new $id $($name = $crate::words::message!(@value $name $($value)?)),*)
    }};
    (@new $id:tt) => { $crate::words::Message::bare($id) };
    (@new $id:tt $($name:ident = $value:expr),+) => {
        $crate::words::Message::filled($id, &[$(stringify!($name)),+], &[$($value),+])
    };
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
}
pub(crate) use message;

#[track_caller]
pub(crate) const fn check_names(mut wanted: &[&str], given: &[&str]) {
    assert!(wanted.len() == given.len(), "this message takes another number of values: see locales/en");
    while let [name, rest @ ..] = wanted {
        let mut index = 0;
        while !name.eq_ignore_ascii_case(given[index]) {
            index += 1;
            assert!(index < given.len(), "this message's values have other names: see locales/en");
        }
        wanted = rest;
    }
}

/// Something to show or say, in no language yet. Ids may change between releases, so never save one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Message {
    /// An entry of a language file. Its values are in order of name.
    Phrase {
        id: Cow<'static, str>,
        values: Vec<(Cow<'static, str>, Message)>,
    },
    /// `units` × 10^−`places`, already rounded.
    Number {
        units: i64,
        places: u8,
    },
    /// The digits of a count that is too large to select a plural form.
    HugeCount(String),
    /// A day, counted from 1 January 1970.
    Date {
        day: i32,
        is_weekday: bool,
    },
    /// The same in every language.
    Text(String),
    List {
        items: Vec<Message>,
        separator: Box<Message>,
    },
    /// Items with the language's "and", or for a choice, its "or".
    Series {
        items: Vec<Message>,
        is_choice: bool,
    },
}

/// Fluent's numbers are `f64`s, which are exact up to here.
const LARGEST_COUNT: u128 = 1 << 53;

impl Message {
    pub const EMPTY: Self = Self::Text(String::new());

    /// For [`message!`], and for tests. An id that has no sentence shows as itself.
    #[inline(never)]
    pub const fn bare(id: &'static str) -> Self {
        Self::Phrase { id: Cow::Borrowed(id), values: Vec::new() }
    }

    /// For [`message!`] alone. It is one call, because the page makes it in hundreds of places.
    #[inline(never)]
    pub fn filled(id: &'static str, names: &[&'static str], given: &[&dyn MessageValue]) -> Self {
        let mut values: Vec<(Cow<str>, Self)> = Vec::new();
        for (&name, value) in names.iter().zip(given) {
            values.insert(
                values.partition_point(|(other, _)| **other < *name),
                (name.into(), value.to_value()),
            );
        }
        Self::Phrase { id: id.into(), values }
    }

    /// What a person typed, or notation such as `11-15`. Never English.
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    /// `3,000`.
    pub fn count(count: impl MessageValue) -> Self {
        count.to_value()
    }

    /// `5.84`. A half rounds up, as it does in school.
    pub fn decimal(value: f64, places: u8) -> Self {
        Self::Number { units: rounded(value, places.into()) as i64, places }
    }

    /// A whole percentage, which is 0% or 100% only when the thing is certain.
    pub fn percent(chance: f64) -> Self {
        match chance {
            1e-9..0.005 => message!("words-percent-under", number = 1),
            0.995..0.999_999_999 => message!("words-percent-over", number = 99),
            _ => Self::percent_to(chance, 0),
        }
    }

    /// `12.5%`, from 0.125 and 1.
    pub fn percent_to(chance: f64, places: u8) -> Self {
        message!("words-percent", number = Self::decimal(100.0 * chance, places))
    }

    /// `+15`, `0`, or `−3` with a true minus.
    pub fn signed(value: impl Into<f64>) -> Self {
        Self::signed_to(value.into(), 0)
    }

    /// `+0.25`.
    pub fn signed_to(value: f64, places: u8) -> Self {
        match Self::decimal(value.abs(), places) {
            zero @ Self::Number { units: 0, .. } => zero,
            number if value < 0.0 => message!("words-minus", number),
            number => message!("words-plus", number),
        }
    }

    /// Whole sentences, one after another. Empty ones are left out.
    pub fn sentences(items: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(items, message!("words-between-sentences"))
    }

    /// `2, 3, 5`.
    pub fn commas(items: impl IntoIterator<Item: MessageValue>) -> Self {
        Self::joined(items, message!("words-between-items"))
    }

    /// `2, 3 and 5`.
    pub fn and(items: impl IntoIterator<Item: MessageValue>) -> Self {
        Self::series(values_of(items), false)
    }

    /// `2, 3 or 5`.
    pub fn or(items: impl IntoIterator<Item: MessageValue>) -> Self {
        Self::series(values_of(items), true)
    }

    /// With a separator such as `Message::text(" · ")`. Empty items are left out.
    pub fn joined(items: impl IntoIterator<Item: MessageValue>, separator: Self) -> Self {
        Self::list(values_of(items), separator)
    }

    fn list(mut items: Vec<Self>, separator: Self) -> Self {
        items.retain(|item| !item.is_empty());
        match items.len() {
            0 | 1 => items.pop().unwrap_or_default(),
            _ => Self::List { items, separator: Box::new(separator) },
        }
    }

    fn series(mut items: Vec<Self>, is_choice: bool) -> Self {
        items.retain(|item| !item.is_empty());
        if items.len() < 2 { items.pop().unwrap_or_default() } else { Self::Series { items, is_choice } }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::EMPTY
    }
}

fn values_of(items: impl IntoIterator<Item: MessageValue>) -> Vec<Message> {
    items.into_iter().map(|item| item.to_value()).collect()
}

/// A number in units of its last decimal. A half rounds up, as it does in school, where `{:.2}` rounds it to even.
pub(crate) fn rounded(value: f64, decimals: i32) -> f64 {
    // A sum that should be exactly a half can fall a rounding error short of it.
    (value * 10_f64.powi(decimals) + 1e-9_f64.copysign(value)).round()
}

/// What can fill a place in a message. A float cannot, until it is told its decimals.
pub(crate) trait MessageValue {
    fn to_value(&self) -> Message;
}

impl<T: MessageValue + ?Sized> MessageValue for &T {
    fn to_value(&self) -> Message {
        T::to_value(self)
    }
}

impl MessageValue for Message {
    fn to_value(&self) -> Message {
        self.clone()
    }
}

/// It selects `[yes]` or `[no]`.
impl MessageValue for bool {
    fn to_value(&self) -> Message {
        Message::text(if *self { "yes" } else { "no" })
    }
}

macro_rules! values {
    ($($kind:ty),* => |$value:ident| $message:expr) => {$(
        impl MessageValue for $kind {
            fn to_value(&self) -> Message {
                let $value = self;
                $message
            }
        }
    )*};
}

values!(str, String, char => |text| Message::text(text));
values!(u8, u16, u32, i8, i16, i32 => |count| Message::Number { units: (*count).into(), places: 0 });
values!(i64 => |count| Message::Number { units: *count, places: 0 });
values!(u64 => |count| u128::from(*count).to_value());
values!(usize => |count| (*count as u128).to_value());
values!(u128 => |count| match *count {
    ..=LARGEST_COUNT => (*count as i64).to_value(),
    _ => Message::HugeCount(count.to_string()),
});
