//! Settings written as in a link: `matchsticks?pile=20&take=3&last=wins`.
//!
//! Links, forms, storage keys and exports all name rules this way, so one parser guards them all.

use std::fmt::Display;

use super::text::excerpt;

const MOST_PARAMETERS: usize = 32;

/// A name and its parameters. Each is taken once, and any left over is an error.
pub(crate) struct Query {
    pub name: String,
    parameters: Vec<(String, String)>,
    source: QuerySource,
}

enum QuerySource {
    Link,
    /// Its errors stand beside the fields, so they need not name a parameter.
    Form,
}

impl Query {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (name, rest) = text.split_once('?').unwrap_or((text, ""));
        let mut parameters: Vec<(String, String)> = Vec::new();
        for pair in rest.split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            let key = percent_decoded(key).to_ascii_lowercase();
            if parameters.iter().any(|(earlier, _)| *earlier == key) {
                return Err(format!("The setting “{}” is given twice.", excerpt(&key)));
            }
            if parameters.len() == MOST_PARAMETERS {
                return Err(format!("There are more than {MOST_PARAMETERS} settings."));
            }
            parameters.push((key, percent_decoded(value)));
        }
        Ok(Self { name: percent_decoded(name.trim_matches('/')), parameters, source: QuerySource::Link })
    }

    pub fn from_form(parameters: Vec<(String, String)>) -> Self {
        Self { name: String::new(), parameters, source: QuerySource::Form }
    }

    pub fn is_bare(&self) -> bool {
        self.parameters.is_empty()
    }

    pub fn take<T, E: Display>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, String> {
        self.remove(key).map(|value| parse(&value).map_err(|error| self.wrong(key, &error))).transpose()
    }

    fn remove(&mut self, key: &str) -> Option<String> {
        let index = self.parameters.iter().position(|(name, _)| name == key)?;
        Some(self.parameters.remove(index).1)
    }

    fn wrong(&self, key: &str, cause: &dyn Display) -> String {
        match self.source {
            QuerySource::Link => format!("The setting “{key}” is wrong. {cause}"),
            QuerySource::Form => cause.to_string(),
        }
    }

    pub fn finish(self) -> Result<(), String> {
        self.parameters
            .first()
            .map_or(Ok(()), |(key, _)| Err(format!("There is no setting “{}” here.", excerpt(key))))
    }
}

pub(crate) fn percent_encoded(text: &str) -> String {
    let encoded = |byte: u8| match byte {
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    text.bytes().map(encoded).collect()
}

fn percent_decoded(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    while let [first, tail @ ..] = rest {
        rest = tail;
        if let (b'%', [high, low, after @ ..]) = (first, tail)
            && let Some((high, low)) = digit(high).zip(digit(low))
        {
            bytes.push((16 * high + low) as u8);
            rest = after;
        } else {
            bytes.push(if *first == b'+' { b' ' } else { *first });
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
