//! Settings written as in a link: `matchsticks?pile=20&take=3&last=wins`.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::text::excerpt;
use crate::words::{Message, message};

const MOST_PARAMETERS: usize = 32;

/// Why a link cannot be followed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    UnknownPage(String),
    UnknownSetting(String),
    RepeatedSetting(String),
    TooManySettings,
    WrongSetting {
        key: &'static str,
        cause: Message,
    },
    CutShort,
    Damaged,
    TooLong,
    NewerRelease,
    NoGame,
    /// The move's number, counting from 1.
    IllegalMove(usize),
    /// Settings that make sense apart, and not together.
    Conflict(Message),
}

impl From<LinkError> for Message {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::UnknownPage(text) => message!("input-unknown-page", text = excerpt(&text)),
            LinkError::UnknownSetting(text) => message!("input-unknown-setting", text = excerpt(&text)),
            LinkError::RepeatedSetting(text) => message!("input-repeated-setting", text = excerpt(&text)),
            LinkError::TooManySettings => message!("input-too-many-settings", most = MOST_PARAMETERS),
            LinkError::WrongSetting { key, cause } => message!("input-wrong-setting", key, cause),
            LinkError::CutShort => message!("input-link-cut-short"),
            LinkError::Damaged => message!("input-link-damaged"),
            LinkError::TooLong => message!("input-link-too-long"),
            LinkError::NewerRelease => message!("input-link-newer"),
            LinkError::NoGame => message!("input-link-no-game"),
            LinkError::IllegalMove(number) => message!("input-link-illegal-move", number),
            LinkError::Conflict(cause) => cause,
        }
    }
}

impl LinkError {
    /// For a form, where the error stands beside its field and need not name it.
    pub fn without_key(self) -> Message {
        match self {
            Self::WrongSetting { cause, .. } => cause,
            other => other.into(),
        }
    }
}

/// A name and its parameters. Each is taken once, and any left over is an error.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Query {
    pub name: String,
    /// In the order given, so that an error names the first that is wrong.
    parameters: Vec<(String, String)>,
}

impl Query {
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let (name, rest) = text.split_once('?').unwrap_or((text, ""));
        let mut parameters: Vec<(String, String)> = Vec::new();
        for pair in rest.split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            let key = percent_decoded(key).to_lowercase();
            if parameters.iter().any(|(earlier, _)| *earlier == key) {
                return Err(LinkError::RepeatedSetting(key));
            }
            if parameters.len() == MOST_PARAMETERS {
                return Err(LinkError::TooManySettings);
            }
            parameters.push((key, percent_decoded(value)));
        }
        Ok(Self { name: percent_decoded(name).trim_matches('/').to_owned(), parameters })
    }

    pub fn from_form(parameters: Vec<(String, String)>) -> Self {
        Self { name: String::new(), parameters }
    }

    pub fn is_bare(&self) -> bool {
        self.parameters.is_empty()
    }

    pub fn take<T, E: Into<Message>>(
        &mut self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, LinkError> {
        let Some(index) = self.parameters.iter().position(|(name, _)| name == key) else { return Ok(None) };
        let (_, value) = self.parameters.remove(index);
        parse(&value).map(Some).map_err(|cause| LinkError::WrongSetting { key, cause: cause.into() })
    }

    pub fn finish(self) -> Result<(), LinkError> {
        self.parameters.into_iter().next().map_or(Ok(()), |(key, _)| Err(LinkError::UnknownSetting(key)))
    }
}

/// Encodes all but letters and digits. The ids of stored notes depend on that, and chat cannot clip such a name.
pub(crate) fn percent_encoded(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

pub(crate) fn percent_decoded(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}
