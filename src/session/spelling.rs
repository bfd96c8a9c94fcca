//! How a game spells its rules and its start in saved data and exports.

use super::lineup::BotName;
use crate::teaching::{Playable, Start};
use crate::util::{LinkError, Query, not_one_of};
use crate::words::Message;

/// The spelling looks like a link's, but links are free to change, and every release must go on reading this.
/// So whatever is left out, as it may be in an edited export, has the default of the game's first release.
pub(crate) trait StoredSpelling: Playable {
    /// Whom a stored game is against if it does not say.
    fn unnamed_opponent(self) -> BotName;

    /// Such as `pile=20&take=3`, unless the game has no settings.
    fn write_settings(self) -> Option<String> {
        None
    }

    /// Rules of the same game, with the settings that the query gives.
    fn read_settings(self, _: &mut Query) -> Result<Self, LinkError> {
        Ok(self)
    }

    /// The parameter that fixes an opening, unless the rules do.
    fn write_start(self, _opening: Self::Position) -> Option<String> {
        None
    }

    fn read_start(self, _: &mut Query, _seed: u64) -> Result<Start, LinkError> {
        Ok(Start::Usual)
    }
}

pub(crate) fn read_word<T: Copy>(words: &[(&str, T)], text: &str) -> Result<T, Message> {
    let found = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
    found.map(|&(_, value)| value).ok_or_else(|| not_one_of(text, words.iter().map(|&(word, _)| word)))
}

pub(crate) fn write_word<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    words.iter().find(|(_, known)| *known == value).expect("every value has a stored name").0
}
