//! The two things that are overwritten and not added to: games in progress and the last export's date.
//!
//! Each tab keeps its games under its own keys, so a reload resumes that tab's game.

use super::entry::{decode, encode};
use super::{Full, PREFIX, Storage};
use crate::catalogue::GameName;
use crate::game::Keyword;
use crate::play::SavedGame;

/// How many tabs' games of each kind are kept.
const TABS_KEPT: usize = 8;

fn games_prefix(game: GameName) -> String {
    format!("{PREFIX}game/{}/", game.word())
}

fn export_key() -> String {
    format!("{PREFIX}exported")
}

/// When it was saved, and the game.
fn read_game(game: GameName, value: &str) -> Option<(u64, SavedGame)> {
    decode::<(u64, SavedGame)>(value).filter(|(_, saved)| saved.check().is_ok_and(|(name, _)| name == game))
}

pub(super) fn is_readable(key: &str, value: &str) -> bool {
    GameName::all().any(|game| key.starts_with(&games_prefix(game)) && read_game(game, value).is_some())
        || key == export_key() && decode::<u64>(value).is_some()
}

/// One tab's view of the saved games.
pub(crate) struct Shelf<'a> {
    pub(super) storage: &'a dyn Storage,
    pub(super) tab: u32,
}

impl Shelf<'_> {
    /// This tab's key, moved along if something unreadable is in the way.
    fn own_key(&self, game: GameName) -> String {
        let mut key = format!("{}{}", games_prefix(game), self.tab);
        while self.storage.get(&key).is_some_and(|value| !is_readable(&key, &value)) {
            key.push('+');
        }
        key
    }

    fn all(&self, game: GameName) -> Vec<(u64, String, SavedGame)> {
        let keys = self.storage.keys().into_iter().filter(|key| key.starts_with(&games_prefix(game)));
        keys.filter_map(|key| {
            read_game(game, &self.storage.get(&key)?).map(|(time, saved)| (time, key, saved))
        })
        .collect()
    }

    /// This tab's game, or else the one that any tab played last.
    pub fn load(&self, game: GameName) -> Option<SavedGame> {
        let own = self.own_key(game);
        self.all(game).into_iter().max_by_key(|(time, key, _)| (*key == own, *time)).map(|(.., saved)| saved)
    }

    pub fn save(&self, game: GameName, saved: &SavedGame, now: u64) -> Result<(), Full> {
        let own = self.own_key(game);
        if self.storage.get(&own).is_none() {
            let others = self.all(game);
            if let Some((_, oldest, _)) =
                others.iter().min_by_key(|(time, ..)| *time).filter(|_| others.len() >= TABS_KEPT)
            {
                self.storage.remove(oldest);
            }
        }
        self.storage.set(&own, &encode(&(now, saved)))
    }

    pub fn last_export(&self) -> Option<u64> {
        decode(&self.storage.get(&export_key())?)
    }

    pub fn note_export(&self, now: u64) {
        if self.storage.get(&export_key()).is_none_or(|value| is_readable(&export_key(), &value)) {
            // The export itself has happened, so a date that does not fit is no loss.
            let _ = self.storage.set(&export_key(), &encode(&now));
        }
    }
}
