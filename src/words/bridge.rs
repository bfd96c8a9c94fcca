//! BRIDGE: temporary ways between English in the code and messages. This file goes when the last literal has.

use super::message::Message;
use super::translator::Translator;

type Files = &'static [(&'static str, &'static str)];

const LANGUAGES: &[(&str, Files)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

fn file(wanted: &str) -> Option<String> {
    LANGUAGES[0].1.iter().find(|(name, _)| *name == wanted).map(|(_, text)| (*text).to_owned())
}

impl Message {
    /// For a caller that still wants a `String`.
    pub fn bridge_english(&self) -> String {
        thread_local!(static ENGLISH: Translator = Translator::new("en", Box::new(file)));
        ENGLISH.with(|english| english.text(self))
    }
}

impl From<String> for Message {
    fn from(english: String) -> Self {
        Self::Text(english)
    }
}

impl From<&String> for Message {
    fn from(english: &String) -> Self {
        Self::text(english)
    }
}

impl From<&str> for Message {
    fn from(english: &str) -> Self {
        Self::text(english)
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.bridge_english()
    }
}
