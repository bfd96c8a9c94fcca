//! Turns messages into the text of one language. Only `web` and tests use it.

use std::cell::RefCell;

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use itertools::Itertools;
use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::message::{Message, grouped};

/// Stands for a `<` in a value while tags are looked for. Unicode keeps it for such uses.
const NOT_A_TAG: &str = "\u{fdd0}";

pub(crate) struct Translator {
    pub is_right_to_left: bool,
    bundle: RefCell<FluentBundle<FluentResource>>,
    /// The text of the language's file of a given name, if it has one.
    read: Box<FileReader>,
}

type FileReader = dyn Fn(&str) -> Option<String>;

/// A stretch of a sentence, with the name of any tag around it: `a` for `<a>the rules</a>`.
#[derive(Debug, PartialEq)]
pub(crate) struct Span {
    pub tag: Option<String>,
    pub text: String,
}

impl Translator {
    pub fn new(tag: &str, read: Box<FileReader>) -> Self {
        let language: LanguageIdentifier = tag.parse().unwrap_or_default();
        let is_right_to_left = language.character_direction() == CharacterDirection::RTL;
        let mut bundle = FluentBundle::new(vec![language]);
        // The invisible marks around each value would break a script's match on a status line.
        bundle.set_use_isolating(is_right_to_left);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(digits(number)),
            _ => None,
        }));
        let added = bundle.add_function("CAPITAL", |values, _| match values {
            [FluentValue::String(text)] => capitalised(text).into(),
            _ => values.first().cloned().unwrap_or(FluentValue::Error),
        });
        added.expect("the bundle is new");
        Self { is_right_to_left, bundle: bundle.into(), read }
    }

    pub fn text(&self, message: &Message) -> String {
        self.format(message, "<")
    }

    /// Only a language file can open a tag. Tags do not nest.
    pub fn spans(&self, message: &Message) -> Vec<Span> {
        let span = |tag: Option<&str>, text: &str| Span {
            tag: tag.map(str::to_owned),
            text: text.replace(NOT_A_TAG, "<"),
        };
        let whole = self.format(message, NOT_A_TAG);
        let (mut spans, mut rest) = (Vec::new(), whole.as_str());
        while let Some((before, tag, inside, after)) = first_tag(rest) {
            spans.extend([span(None, before), span(Some(tag), inside)]);
            rest = after;
        }
        spans.push(span(None, rest));
        spans.retain(|span| span.tag.is_some() || !span.text.is_empty());
        spans
    }

    fn format(&self, message: &Message, less_than: &str) -> String {
        match message {
            Message::Text(text) => text.replace('<', less_than),
            &Message::Number { units, places } => digits(&number(units, places)),
            Message::List { items, separator } => {
                items.iter().map(|item| self.format(item, less_than)).join(&self.format(separator, less_than))
            }
            Message::Phrase { id, values } => {
                let values = values.iter().map(|(name, value)| match *value {
                    Message::Number { units, places } => (&**name, FluentValue::from(number(units, places))),
                    _ => (&**name, self.format(value, less_than).into()),
                });
                self.phrase(id, &values.collect())
            }
        }
    }

    fn phrase(&self, id: &str, values: &FluentArgs) -> String {
        let mut bundle = self.bundle.borrow_mut();
        // A file is parsed when one of its ids, which begin with its name, is first wanted.
        for (dash, _) in id.rmatch_indices('-') {
            if !bundle.has_message(id)
                && let Some(source) = (self.read)(&id[..dash])
            {
                bundle.add_resource_overriding(
                    FluentResource::try_new(source).unwrap_or_else(|(read, _)| read),
                );
            }
        }
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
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

/// Fluent itself groups no thousands.
fn digits(FluentNumber { value, options }: &FluentNumber) -> String {
    match options.minimum_fraction_digits {
        Some(places) => format!("{value:.places$}"),
        None => format!("{}{}", if *value < 0.0 { "-" } else { "" }, grouped(value.abs() as u128)),
    }
}
