//! Rules as text: `matchsticks?pile=20&take=3&last=wins`.

use std::fmt;
use std::str::FromStr;

use itertools::join;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::VariantArray;

use super::registry::{AnyGame, GameName, Listed, SolvableGame};
use crate::teaching::{Field, GameProfile, Playable};
use crate::util::{Keyword, LinkError, Query};
use crate::words::{Message, message};

impl GameName {
    /// The game that a link means if it names none.
    pub const HOME: Self = Self::VARIANTS[0];

    pub fn profile(self) -> &'static GameProfile {
        self.standard_rules().profile()
    }

    pub fn title(self) -> Message {
        self.profile().title.clone()
    }
}

impl AnyGame {
    /// Takes `game` and that game's settings, for a screen that serves any game.
    pub fn take_from(query: &mut Query) -> Result<Self, LinkError> {
        query.take("game", GameName::from_word)?.unwrap_or(GameName::HOME).standard_rules().adjusted(query)
    }

    /// Takes the settings of the game that the query is named after.
    pub fn take_named(query: &mut Query) -> Result<Self, LinkError> {
        let game =
            GameName::from_word(&query.name).map_err(|_| LinkError::UnknownPage(query.name.clone()))?;
        game.standard_rules().adjusted(query)
    }

    /// Every setting.
    pub fn parameters(self) -> String {
        join(self.fields().iter().map(Field::parameter), "&")
    }

    /// Only the settings that differ from the standard ones.
    pub fn unusual_parameters(self) -> Vec<String> {
        let standard = self.name().standard_rules().fields();
        self.fields().iter().filter(|field| !standard.contains(field)).map(Field::parameter).collect()
    }
}

impl fmt::Display for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}?{}", self.name().word(), self.parameters())
    }
}

impl FromStr for AnyGame {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let mut query = Query::parse(text)?;
        let rules = Self::take_named(&mut query)?;
        query.finish().map(|()| rules)
    }
}

impl Serialize for AnyGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for AnyGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(|_: LinkError| serde::de::Error::custom("unknown rules"))
    }
}

impl SolvableGame {
    /// Takes `game` and that game's settings, for a screen that needs them solved.
    pub fn take_from(query: &mut Query) -> Result<Self, LinkError> {
        let rules = AnyGame::take_from(query)?;
        let cause = message!("catalogue-too-large", game = rules.name().title());
        rules.solvable().ok_or(LinkError::WrongSetting { key: "game", cause })
    }

    /// The game that a link means if it names none.
    pub fn home() -> Self {
        GameName::HOME.standard_rules().solvable().expect("the first game can be solved")
    }
}

impl Serialize for SolvableGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.any().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SolvableGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        AnyGame::deserialize(deserializer)?
            .solvable()
            .ok_or_else(|| serde::de::Error::custom("unsolvable game"))
    }
}
