//! Matchsticks in saved data.

use crate::game::{LastMatch, Matchsticks, RulesError};
use crate::session::{BotName, StoredSpelling, read_word, write_word};
use crate::util::{LinkError, Query, whole_number};

const ENDINGS: [(&str, LastMatch); 2] = [("wins", LastMatch::Wins), ("loses", LastMatch::Loses)];

impl StoredSpelling for Matchsticks {
    fn unnamed_opponent(self) -> BotName {
        BotName::Learner
    }

    fn write_settings(self) -> Option<String> {
        let last = write_word(&ENDINGS, self.last_match());
        Some(format!("pile={}&take={}&last={last}", self.pile(), self.largest_take()))
    }

    fn read_settings(self, query: &mut Query) -> Result<Self, LinkError> {
        let pile = query.take("pile", whole_number)?.unwrap_or(20);
        let take = query.take("take", whole_number)?.unwrap_or(3);
        let last = query.take("last", |text| read_word(&ENDINGS, text))?.unwrap_or(LastMatch::Wins);
        Self::new(pile, take, last).map_err(|error| {
            let key = if matches!(error, RulesError::Pile(_)) { "pile" } else { "take" };
            LinkError::WrongSetting { key, cause: error.into() }
        })
    }
}
