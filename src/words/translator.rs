//! Turns messages into the text of one language. Only `web` and tests use it.

use std::cell::RefCell;

use fluent_bundle::resolver::errors::{ReferenceKind, ResolverError};
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentBundle, FluentError, FluentResource, FluentValue};
use itertools::Itertools;

use super::direction::{isolated_value, with_notation_isolated};
use super::locale::Locale;
use super::message::Message;

/// Stands for a `<` in a value while tags are looked for. Unicode keeps it for such uses.
const NOT_A_TAG: &str = "\u{fdd0}";

pub(crate) struct Translator<L> {
    locale: L,
    is_right_to_left: bool,
    bundle: RefCell<FluentBundle<FluentResource>>,
}

/// A stretch of a sentence, with the name of any tag around it: `a` for `<a>the rules</a>`.
#[derive(Debug, PartialEq)]
pub(crate) struct Span {
    pub tag: Option<String>,
    pub text: String,
}

impl<L: Locale> Translator<L> {
    pub fn new(locale: L, tag: &str, is_right_to_left: bool) -> Self {
        let mut bundle = FluentBundle::new(vec![tag.parse().unwrap_or_default()]);
        // Fluent's own marks would part `23–17` into two values, and break a script's match on a status line.
        bundle.set_use_isolating(false);
        if is_right_to_left {
            // Fluent passes each whole message through this too, so one with no letters of its own keeps its order.
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::String(text) => Some(isolated_value(text)),
                _ => digits::<L>(value),
            }));
        } else {
            bundle.set_formatter(Some(|value, _| digits::<L>(value)));
        }
        let added = bundle.add_function("CAPITAL", |values, _| match values {
            [FluentValue::String(text)] => capitalised(text).into(),
            _ => values.first().cloned().unwrap_or(FluentValue::Error),
        });
        added.expect("the bundle is new");
        Self { locale, is_right_to_left, bundle: bundle.into() }
    }

    pub fn text(&self, message: &Message) -> String {
        match message {
            // It may be on its way to a text box, and so to saved data.
            Message::Text(text) => text.clone(),
            _ => self.in_order(self.format(message, "", "<")),
        }
    }

    /// Only a language file can open a tag. Tags do not nest.
    pub fn spans(&self, message: &Message) -> Vec<Span> {
        let span = |tag: Option<&str>, text: &str| Span {
            tag: tag.map(str::to_owned),
            text: self.in_order(text.replace(NOT_A_TAG, "<")),
        };
        let whole = self.format(message, "", NOT_A_TAG);
        let (mut spans, mut rest) = (Vec::new(), whole.as_str());
        while let Some((before, tag, inside, after)) = first_tag(rest) {
            spans.extend([span(None, before), span(Some(tag), inside)]);
            rest = after;
        }
        spans.push(span(None, rest));
        spans.retain(|span| span.tag.is_some() || !span.text.is_empty());
        spans
    }

    fn in_order(&self, text: String) -> String {
        if self.is_right_to_left { with_notation_isolated(&text) } else { text }
    }

    /// `form` is the grammatical form that the sentence around it asks for, if any.
    fn format(&self, message: &Message, form: &str, less_than: &str) -> String {
        let item = |item: &Message| match item {
            Message::Text(text) if self.is_right_to_left && !text.contains('\n') => {
                isolated_value(&self.format(item, form, less_than))
            }
            _ => self.format(item, form, less_than),
        };
        match message {
            Message::Text(text) => text.replace('<', less_than),
            &Message::Number { units, places } => L::number(&number(units, places).as_string()),
            Message::HugeCount(digits) => L::number(digits),
            &Message::Date { day, is_weekday } => L::date(day, is_weekday),
            Message::List { items, separator } => {
                items.iter().map(item).join(&self.format(separator, "", less_than))
            }
            Message::Series { items, is_choice } => L::series(items.iter().map(item).collect(), *is_choice),
            Message::Phrase { id, values } => {
                let mut given = FluentArgs::new();
                given.set("form", form);
                for (name, value) in values {
                    given.set(&**name, self.value(value, "", less_than));
                }
                // A value is put in another form, as in `$length-genitive`, only once Fluent has asked for it.
                loop {
                    let (text, lacking) = self.phrase(id, &given);
                    let Some(lacking) = lacking else { return text };
                    let (wanted, form) = lacking.split_once('-').unwrap_or_default();
                    let Some((_, value)) = values.iter().find(|(name, _)| name == wanted) else {
                        return text;
                    };
                    given.set(lacking.clone(), self.value(value, form, less_than));
                }
            }
        }
    }

    fn value(&self, value: &Message, form: &str, less_than: &str) -> FluentValue<'static> {
        match (value, form) {
            (Message::List { items, .. } | Message::Series { items, .. }, "count") => {
                number(items.len() as i64, 0).into()
            }
            (_, "count") => number(1, 0).into(),
            (&Message::Number { units, places }, _) => number(units, places).into(),
            _ => self.format(value, form, less_than).into(),
        }
    }

    /// Its text, and the first value that it asked for and was not given.
    fn phrase(&self, id: &str, values: &FluentArgs) -> (String, Option<String>) {
        let mut bundle = self.bundle.borrow_mut();
        if !bundle.has_message(id)
            && let Some(source) = self.locale.source(id)
        {
            bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(read, _)| read));
        }
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return (id.to_owned(), None);
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(values), &mut errors).into_owned();
        let lacking = errors.into_iter().find_map(|error| match error {
            FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Variable { id })) => Some(id),
            _ => None,
        });
        (text, lacking)
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// What comes before the first tag, its name, what it holds, and what follows.
fn first_tag(text: &str) -> Option<(&str, &str, &str, &str)> {
    let (opened, closing) = text.split_once("</")?;
    let (tag, after) = closing.split_once('>')?;
    let (before, inside) = opened.split_once(&format!("<{tag}>"))?;
    Some((before, tag, inside, after))
}

fn number(units: i64, places: u8) -> FluentNumber {
    let minimum_fraction_digits = (places > 0).then_some(places.into());
    let options = FluentNumberOptions { minimum_fraction_digits, ..FluentNumberOptions::default() };
    FluentNumber::new(units as f64 / 10_f64.powi(places.into()), options)
}

/// Fluent itself writes every number as Rust does.
fn digits<L: Locale>(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(L::number(&number.as_string()))
}
