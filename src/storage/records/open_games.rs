//! Games in progress, which are overwritten and not added to.
//!
//! A tab's own are in its session, so a reload resumes them whatever other tabs do. It also shelves
//! them under keys of its own, for new tabs and for exports.

use crate::catalogue::{AnyGame, GameName};
use crate::session::GameRecord;
use crate::storage::device::Device;
use crate::storage::format::{FormatVersion, StoredGame, decode, encode};
use crate::storage::store::Store;
use crate::util::Keyword;

/// How many games in progress stay on the shelf, for each kind of game.
const MOST_SHELVED: usize = 50;

/// How the key of a game that is on no tab's table begins.
const SET_ASIDE: &str = "aside-";

/// The value of `game/GAME/TAB`.
pub(crate) struct OpenGame {
    /// Later than that of every game that its writer had seen, whatever the clock said.
    pub stamp: u64,
    game: GameName,
    saved: GameRecord,
    is_in_progress: bool,
}

impl OpenGame {
    /// `path` is the key after its prefix.
    pub fn read(version: FormatVersion, path: &str, value: &str) -> Option<Self> {
        let (word, _) = path.strip_prefix("game/")?.split_once('/')?;
        let (stamp, stored): (u64, StoredGame) = decode(version, value)?;
        let saved = stored.read().ok()?;
        let (game, is_in_progress) = (saved.name(), saved.is_in_progress());
        (game.word() == word && stamp < 1 << 53).then_some(Self { stamp, game, saved, is_in_progress })
    }
}

fn path(game: GameName, tab: &str) -> String {
    format!("game/{}/{tab}", game.word())
}

/// Whether `later` is the same game, with at least the same moves.
fn continues(later: &GameRecord, earlier: &GameRecord) -> bool {
    later.id == earlier.id && later.turns.starts_with(&earlier.turns)
}

pub(crate) struct TabGames {
    games: Vec<(GameName, GameRecord)>,
    /// Those that the shelf had no room for.
    unshelved: Vec<GameName>,
    /// Games that were set aside, and that it had no room for either.
    in_hand: Vec<(GameName, GameRecord)>,
}

impl TabGames {
    pub fn recall(device: &Device) -> Self {
        // A tab that has just been reloaded from the first release has only its number in its session.
        let from_release_1 = |game| {
            let tab = device.session.get(&FormatVersion::First.key("tab"))?;
            let value = device.local.get(&FormatVersion::First.key(&path(game, &tab)))?;
            decode::<(u64, StoredGame)>(FormatVersion::First, &value).map(|(_, saved)| saved)
        };
        let own = |game| {
            let saved = device.recall(&path(game, "own")).or_else(|| from_release_1(game))?.read().ok()?;
            (saved.name() == game).then_some((game, saved))
        };
        Self { games: GameName::all().filter_map(own).collect(), unshelved: Vec::new(), in_hand: Vec::new() }
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unshelved.is_empty() || !self.in_hand.is_empty()
    }

    fn get(&self, game: GameName) -> Option<&GameRecord> {
        self.games.iter().find(|(name, _)| *name == game).map(|(_, saved)| saved)
    }

    fn remove(&mut self, game: GameName) {
        self.games.retain(|(name, _)| *name != game);
        self.unshelved.retain(|&name| name != game);
    }
}

impl Store {
    /// This tab's game, or else the one that any tab played last.
    pub fn game(&self, game: GameName) -> Option<GameRecord> {
        let latest = || self.index.games().into_iter().find(|(_, open_game)| open_game.game == game);
        self.own_games.get(game).or_else(|| latest().map(|(_, open_game)| &open_game.saved)).cloned()
    }

    /// The rules that each game's table is set to.
    pub fn table_rules(&self) -> Vec<AnyGame> {
        let set = |game| Some(self.game(game)?.setup.rules);
        GameName::all().map(|game| set(game).unwrap_or(game.standard_rules())).collect()
    }

    pub fn save_game(&mut self, game: GameName, saved: GameRecord) {
        if self.own_games.get(game).is_some_and(|own| own.id != 0 && own.id != saved.id) {
            self.set_own_aside(game);
        }
        self.keep(&path(game, "own"), &StoredGame::from(&saved));
        self.own_games.remove(game);
        self.own_games.games.push((game, saved));
        self.own_games.unshelved.push(game);
        self.shelve_own_games();
    }

    pub fn shelve_own_games(&mut self) {
        for (game, saved) in std::mem::take(&mut self.own_games.in_hand) {
            self.set_aside(game, &saved);
        }
        for game in std::mem::take(&mut self.own_games.unshelved) {
            let Some(value) = self.own_games.get(game).map(|saved| self.shelf_value(saved)) else { continue };
            if self.index.set(&self.own_key(game), &value).is_err() {
                self.own_games.unshelved.push(game);
            }
        }
    }

    pub fn own_keys(&self) -> impl Iterator<Item = String> {
        GameName::all().map(|game| self.own_key(game))
    }

    /// Puts back any of this tab's games that had to make way for something.
    pub fn reshelve_own_games(&mut self) {
        for game in GameName::all() {
            if self.own_in_progress(game).is_some()
                && self.index.storage().get(&self.own_key(game)).is_none()
                && !self.own_games.unshelved.contains(&game)
            {
                self.own_games.unshelved.push(game);
            }
        }
        self.shelve_own_games();
    }

    /// This tab's key, moved along if something unreadable is in the way.
    fn own_key(&self, game: GameName) -> String {
        let mut key = FormatVersion::LATEST.key(&path(game, &self.tab.number.to_string()));
        while self.index.is_unreadable(&key) {
            key.push('+');
        }
        key
    }

    fn shelf_value(&self, saved: &GameRecord) -> String {
        let after_all = self.index.games().first().map_or(0, |(_, latest)| latest.stamp + 1);
        encode(FormatVersion::LATEST, &(self.now().max(after_all), StoredGame::from(saved)))
    }

    /// Every tab's unfinished games: this tab's, and then the latest played first.
    pub fn games_in_progress(&self) -> Vec<GameRecord> {
        let own = GameName::all().filter_map(|game| self.own_games.get(game));
        let mut all: Vec<&GameRecord> =
            own.chain(self.own_games.in_hand.iter().map(|(_, saved)| saved)).collect();
        let open_game = self.index.games();
        let others = open_game.iter().filter(|(key, open_game)| *key != self.own_key(open_game.game));
        all.extend(others.map(|(_, open_game)| &open_game.saved));

        let mut games: Vec<GameRecord> = Vec::new();
        for &saved in &all {
            let is_overtaken = all.iter().any(|other| continues(other, saved) && other.turns != saved.turns)
                || games.iter().any(|listed| continues(listed, saved))
                || self.has_been_finished(saved);
            let is_own = self.own_games.games.iter().any(|(_, own)| std::ptr::eq(own, saved));
            if (is_own || !is_overtaken) && saved.is_in_progress() {
                games.push(saved.clone());
            }
        }
        games
    }

    /// The unfinished games of one kind that are not on this tab's table, the latest first.
    pub fn set_aside_games(&self, game: GameName) -> Vec<GameRecord> {
        let own = self.own_games.get(game).map(|own| own.id);
        let mut games = self.games_in_progress();
        games.retain(|saved| saved.name() == game && Some(saved.id) != own);
        games
    }

    pub fn discard_game(&mut self, id: u64) {
        self.games_in_progress().iter().filter(|saved| saved.id == id).for_each(|saved| self.withdraw(saved));
    }

    fn has_been_finished(&self, saved: &GameRecord) -> bool {
        self.played(saved.id).is_some_and(|played| continues(&played.game, saved))
    }

    /// Puts a game on this tab's table. One that was in progress there is set aside, and not lost.
    pub fn resume(&mut self, saved: &GameRecord) {
        let game = saved.name();
        self.withdraw(saved);
        self.save_game(game, saved.clone());
    }

    /// Keeps the game in progress on this tab's table for later, as another is about to take its place.
    pub fn set_own_aside(&mut self, game: GameName) {
        if let Some(own) = self.own_in_progress(game) {
            self.set_aside(game, &own);
        }
    }

    pub fn own_in_progress(&self, game: GameName) -> Option<GameRecord> {
        self.own_games.get(game).filter(|own| own.is_in_progress()).cloned()
    }

    /// Takes in a game from an import or an undo: on to the table, if that is free.
    pub fn receive(&mut self, saved: &GameRecord) {
        let game = saved.name();
        match self.own_in_progress(game) {
            None => self.save_game(game, saved.clone()),
            Some(own) if own == *saved => {}
            Some(_) => self.set_aside(game, saved),
        }
    }

    fn set_aside(&mut self, game: GameName, saved: &GameRecord) {
        let key = FormatVersion::LATEST.key(&path(game, &format!("{SET_ASIDE}{}", self.random_id())));
        if self
            .index
            .set(
                &key,
                &encode(FormatVersion::LATEST, &(self.stamp_behind_own(game), StoredGame::from(saved))),
            )
            .is_err()
        {
            self.own_games.in_hand.push((game, saved.clone()));
        }
    }

    /// A game that is set aside must not be the one that a new tab resumes.
    fn stamp_behind_own(&self, game: GameName) -> u64 {
        let latest = self
            .index
            .games()
            .into_iter()
            .find(|(key, open_game)| open_game.game == game && !key.contains(SET_ASIDE));
        latest.map_or(0, |(_, open_game)| open_game.stamp.saturating_sub(1))
    }

    /// Removes a game that has not been played on since, unless it is another tab's.
    pub fn withdraw(&mut self, saved: &GameRecord) {
        let game = saved.name();
        self.own_games.in_hand.retain(|(_, held)| held != saved);
        let aside = FormatVersion::LATEST.key(&path(game, SET_ASIDE));
        let copies = self
            .index
            .games()
            .into_iter()
            .filter(|(key, copy)| key.starts_with(&aside) && copy.saved == *saved);
        let mut keys: Vec<String> = copies.map(|(key, _)| key.to_owned()).collect();
        if self.own_games.get(game) == Some(saved) {
            self.own_games.remove(game);
            self.device.discard(&path(game, "own"));
            keys.push(self.own_key(game));
        }
        keys.iter().for_each(|key| self.index.remove(key));
    }

    /// The keys of games that are too old to keep, or that only the latest has any use for.
    pub fn stale_games(&self) -> Vec<String> {
        let (open_game, mut stale) = (self.index.games(), Vec::new());
        for game in GameName::all() {
            let older = open_game.iter().filter(|(_, open_game)| open_game.game == game).skip(1);
            let mut kept = 1;
            for (key, open_game) in older.filter(|(key, _)| key.starts_with(FormatVersion::LATEST.word())) {
                if open_game.is_in_progress
                    && kept < MOST_SHELVED
                    && !self.has_been_finished(&open_game.saved)
                {
                    kept += 1;
                } else {
                    stale.push((*key).to_owned());
                }
            }
        }
        stale
    }
}
