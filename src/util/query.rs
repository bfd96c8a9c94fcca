//! Settings written as in a link: `matchsticks?pile=20&take=3&last=wins`.

use std::fmt::Display;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::text::excerpt;

const MOST_PARAMETERS: usize = 32;

/// Why a link cannot be followed. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LinkError {
    #[error("There is no page called “{}”.", excerpt(.0))]
    UnknownPage(String),
    #[error("There is no setting “{}” here.", excerpt(.0))]
    UnknownSetting(String),
    #[error("The setting “{}” is given twice.", excerpt(.0))]
    RepeatedSetting(String),
    #[error("There are more than {MOST_PARAMETERS} settings.")]
    TooManySettings,
    #[error("The setting “{key}” is wrong. {cause}")]
    WrongSetting { key: &'static str, cause: String },
    #[error("It has been cut short. Ask for it again, or copy the whole of it.")]
    CutShort,
    #[error("It has been mistyped, or changed on its way. Ask for it again.")]
    Damaged,
    #[error("It is far longer than any game’s link.")]
    TooLong,
    #[error("It is from a newer release of this page. Reload the page, or get the newer one.")]
    NewerRelease,
    #[error("There is no game’s link in that. One has “#/game/” in it.")]
    NoGame,
    /// The move's number, counting from 1.
    #[error("Its move {0} is against the rules.")]
    IllegalMove(usize),
    /// Settings that make sense apart, and not together.
    #[error("{0}")]
    Conflict(&'static str),
}

impl LinkError {
    /// For a form, where the error stands beside its field and need not name it.
    pub fn without_key(self) -> String {
        match self {
            Self::WrongSetting { cause, .. } => cause,
            other => other.to_string(),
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

    pub fn take<T, E: Display>(
        &mut self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, LinkError> {
        let Some(index) = self.parameters.iter().position(|(name, _)| name == key) else { return Ok(None) };
        let (_, value) = self.parameters.remove(index);
        parse(&value).map(Some).map_err(|cause| LinkError::WrongSetting { key, cause: cause.to_string() })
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
