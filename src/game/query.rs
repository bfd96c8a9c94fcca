//! Settings written as in a link: `matchsticks?pile=20&take=3&last=wins`.
//!
//! Links, storage keys and exports all name rules this way, so one parser guards them all.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Femto, GameName, Keyword, LastMatch, Matchsticks, Pack, Reveal, Rules, excerpt, joined};

const MOST_PARAMETERS: usize = 32;

/// A name and its parameters. Each is taken once, and any left over is an error.
pub(crate) struct Query {
    pub name: String,
    parameters: Vec<(String, String)>,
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
        Ok(Self { name: percent_decoded(name.trim_matches('/')), parameters })
    }

    pub fn is_bare(&self) -> bool {
        self.parameters.is_empty()
    }

    pub fn take<T, E: Display>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, String> {
        self.remove(key).map(|value| parse(&value).map_err(|error| wrong(key, &error))).transpose()
    }

    fn remove(&mut self, key: &str) -> Option<String> {
        let index = self.parameters.iter().position(|(name, _)| name == key)?;
        Some(self.parameters.remove(index).1)
    }

    pub fn finish(self) -> Result<(), String> {
        self.parameters
            .first()
            .map_or(Ok(()), |(key, _)| Err(format!("There is no setting “{}” here.", excerpt(key))))
    }

    pub fn take_rules(&mut self, name: GameName) -> Result<Rules, String> {
        Ok(match name {
            GameName::Femto => Rules::Femto(Femto::new(
                self.take("pack", Pack::from_str)?.unwrap_or(Pack::STANDARD),
                self.take("reveal", Reveal::from_word)?.unwrap_or(Reveal::Together),
            )),
            GameName::Matchsticks => {
                let usual = Matchsticks::default();
                let last = self.take("last", LastMatch::from_word)?.unwrap_or(usual.last_match());
                let pile = self.take("pile", whole_number)?.unwrap_or(usual.pile().into());
                Matchsticks::new(pile, usual.largest_take().into(), last)
                    .map_err(|error| wrong("pile", &error))?;
                let take = self.take("take", whole_number)?.unwrap_or(usual.largest_take().into());
                Rules::Matchsticks(Matchsticks::new(pile, take, last).map_err(|error| wrong("take", &error))?)
            }
        })
    }
}

fn wrong(key: &str, cause: &dyn Display) -> String {
    format!("The setting “{key}” is wrong. {cause}")
}

pub(crate) fn whole_number<T: FromStr>(text: &str) -> Result<T, String> {
    text.trim()
        .parse()
        .map_err(|_| format!("“{}” is not a whole number in the allowed range.", excerpt(text)))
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

impl Rules {
    pub fn parameters(self) -> String {
        match self {
            Self::Femto(femto) => {
                format!("pack={}&reveal={}", joined(femto.pack().cards(), ","), femto.reveal().word())
            }
            Self::Matchsticks(sticks) => {
                format!(
                    "pile={}&take={}&last={}",
                    sticks.pile(),
                    sticks.largest_take(),
                    sticks.last_match().word()
                )
            }
        }
    }
}

impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}?{}", self.name().word(), self.parameters())
    }
}

impl FromStr for Rules {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut query = Query::parse(text)?;
        let rules = query.take_rules(GameName::from_word(&query.name)?)?;
        query.finish().map(|()| rules)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
