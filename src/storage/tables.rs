//! Unfinished games.
//!
//! A tab keeps the game on each of its tables in its session, so a reload resumes it whatever other tabs
//! do. It also stores it under a key of its own, for new tabs and for exports. A game that another takes
//! the place of becomes a note.

use std::cmp::Reverse;

use itertools::Itertools;

use super::data::Note;
use super::device::TabStorage;
use super::format::{KeyPrefix, NoteTopic, StoredGame, encode, read_rules};
use super::log::{Log, NoteHandle, PendingWrite, TableGame};
use crate::catalogue::GameName;
use crate::session::GameRecord;
use crate::util::Keyword;

fn path(name: GameName, tab: &str) -> String {
    format!("game/{}/{tab}", name.word())
}

/// Whether `later` is the same game, with at least the same moves.
fn continues(later: &GameRecord, earlier: &GameRecord) -> bool {
    let identity = |game: &GameRecord| (game.id, game.setup.rules, game.setup.seed);
    identity(later) == identity(earlier) && later.turns.starts_with(&earlier.turns)
}

/// One copy of a game in progress. Several tabs may have one each.
struct GameCopy<'a> {
    stamp: u64,
    game: &'a GameRecord,
    /// `None` if it is not stored.
    key: Option<String>,
}

/// The latest first.
fn copies(log: &Log) -> Vec<GameCopy<'_>> {
    let tables = log.index.tables().filter(|(_, table)| table.is_in_progress);
    let tables = tables.map(|(key, table)| GameCopy {
        stamp: table.stamp,
        game: &table.game,
        key: Some(key.to_owned()),
    });
    let notes = log.notes.on(NoteTopic::Unfinished).iter();
    let notes = notes.filter_map(|note| {
        Some(GameCopy { stamp: note.time, game: log.read(note)?.game()?, key: note.name() })
    });
    tables.chain(notes).sorted_by_key(|copy| Reverse((copy.stamp, copy.game.id))).collect()
}

/// For each copy, whether its game has been finished, or another copy has all its moves. Of equals, the
/// first is kept.
fn are_stale(copies: &[GameCopy], log: &Log) -> Vec<bool> {
    let by_id = copies.iter().enumerate().into_group_map_by(|(_, copy)| copy.game.id);
    let is_stale = |(place, copy): (usize, &GameCopy)| {
        let is_overtaken = by_id[&copy.game.id].iter().any(|&(other_place, other)| {
            continues(other.game, copy.game) && (other_place < place || other.game.turns != copy.game.turns)
        });
        is_overtaken || is_finished(copy.game, log)
    };
    copies.iter().enumerate().map(is_stale).collect()
}

pub(crate) fn is_finished(game: &GameRecord, log: &Log) -> bool {
    log.notes.find(NoteTopic::Game, &game.id.to_string()).is_some()
}

/// Later than that of every game that is not in the journal.
pub(crate) fn next_stamp(log: &Log) -> u64 {
    log.index
        .tables()
        .map(|(_, table)| table.stamp + 1)
        .fold(log.time_after(&[NoteTopic::Unfinished]), u64::max)
}

/// This tab's tables, one for each kind of game.
pub(crate) struct Tables {
    session: TabStorage,
    tab: u64,
    games: Vec<GameRecord>,
    /// Those whose keys are out of date, for want of room.
    unsaved: Vec<GameName>,
}

impl Tables {
    pub fn open(session: TabStorage, tab: u64) -> Self {
        let own = |name| {
            session.get::<StoredGame>(&path(name, "own"))?.read().ok().filter(|game| game.name() == name)
        };
        Self { games: GameName::all().filter_map(own).collect(), session, tab, unsaved: Vec::new() }
    }

    pub fn own(&self, name: GameName) -> Option<&GameRecord> {
        self.games.iter().find(|game| game.name() == name)
    }

    /// This tab's game, or else the one that any tab played last.
    pub fn current<'a>(&'a self, log: &'a Log, name: GameName) -> Option<&'a GameRecord> {
        self.own(name).or_else(|| {
            let is_current = |table: &&TableGame| {
                table.game.name() == name && !(table.is_in_progress && is_finished(&table.game, log))
            };
            let tables = log.index.tables().map(|(_, table)| table).filter(is_current);
            let is_of_kind =
                |note: &NoteHandle| read_rules(&note.rules).is_ok_and(|rules| rules.name() == name);
            let mut notes = log.notes.on(NoteTopic::Unfinished).iter().rev().filter(|note| is_of_kind(note));
            let note = notes.find_map(|note| {
                Some((note.time, log.read(note)?.game().filter(|game| !is_finished(game, log))?))
            });
            let all = tables.map(|table| (table.stamp, &table.game)).chain(note);
            all.max_by_key(|(stamp, game)| (*stamp, game.id)).map(|(_, game)| game)
        })
    }

    /// Puts a game on its table. Another that was in progress there is set aside.
    pub fn save(&mut self, log: &mut Log, game: GameRecord) {
        let name = game.name();
        // A game has no id until a person has moved in it.
        let is_left = |own: &&GameRecord| own.id != 0 && own.id != game.id && own.is_in_progress();
        if let Some(own) = self.own(name).filter(is_left).filter(|own| !is_finished(own, log)) {
            log.append(vec![PendingWrite::note(Note::unfinished(next_stamp(log), own.clone()))]);
        }
        self.session.set_or_remove(&path(name, "own"), &StoredGame::from(&game));
        self.forget(name);
        self.games.push(game);
        self.unsaved.push(name);
        self.save_unsaved(log);
    }

    /// The same for a game from the list of unfinished ones, which then leaves its old place.
    pub fn resume(&mut self, log: &mut Log, game: &GameRecord) {
        if let Some(fork) = self.own(game.name()).filter(|own| own.id == game.id && !continues(game, own)) {
            log.append(vec![PendingWrite::note(Note::unfinished(next_stamp(log), fork.clone()))]);
        }
        self.save(log, game.clone());
        self.sweep(log);
    }

    /// Empties a table, if it holds just this game. Its key is for the caller to remove.
    pub fn clear(&mut self, game: &GameRecord) {
        if self.own(game.name()) == Some(game) {
            self.forget(game.name());
            self.session.remove(&path(game.name(), "own"));
        }
    }

    fn forget(&mut self, name: GameName) {
        self.games.retain(|game| game.name() != name);
        self.unsaved.retain(|&unsaved| unsaved != name);
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn save_unsaved(&mut self, log: &mut Log) {
        // The key may still hold the only stored copy of a game that was set aside.
        let must_wait = log.notes.on(NoteTopic::Unfinished).iter().any(|note| note.key.is_none());
        for name in std::mem::take(&mut self.unsaved) {
            let Some(game) = self.own(name) else { continue };
            let (key, value) =
                (self.key(log, name), encode(KeyPrefix::Second, &(next_stamp(log), StoredGame::from(game))));
            if must_wait || log.index.set(&key, &value).is_err() {
                self.unsaved.push(name);
            }
        }
    }

    /// Stores again any of this tab's games in progress whose key had to make way for something.
    pub fn restore_keys(&mut self, log: &mut Log) {
        let is_missing = |game: &&GameRecord| {
            game.is_in_progress() && log.index.storage().get(&self.key(log, game.name())).is_none()
        };
        let missing = self.games.iter().filter(is_missing).map(GameRecord::name);
        self.unsaved = self.unsaved.iter().copied().chain(missing).dedup().collect();
        self.save_unsaved(log);
    }

    pub fn keys(&self, log: &Log) -> Vec<String> {
        GameName::all().map(|name| self.key(log, name)).collect()
    }

    /// This tab's key, moved along if something unreadable is in the way.
    fn key(&self, log: &Log, name: GameName) -> String {
        let mut key = KeyPrefix::Second.key(&path(name, &self.tab.to_string()));
        while log.index.is_unreadable(&key) {
            key.push('+');
        }
        key
    }

    /// Every unfinished game once: this tab's, and then the latest played first.
    pub fn unfinished(&self, log: &Log) -> Vec<Note> {
        let stamp = next_stamp(log);
        let own = GameName::all().filter_map(|name| self.own(name)).filter(|game| game.is_in_progress());
        let mut all = own.map(|game| GameCopy { stamp, game, key: None }).collect_vec();
        let own_count = all.len();
        all.extend(copies(log));
        let is_listed = |(place, is_stale): (usize, bool)| {
            if place < own_count { !is_finished(all[place].game, log) } else { !is_stale }
        };
        let listed = are_stale(&all, log).into_iter().enumerate().positions(is_listed);
        listed.map(|place| Note::unfinished(all[place].stamp, all[place].game.clone())).collect()
    }

    /// The keys of every tab's table that holds just this game.
    pub fn keys_holding(log: &Log, game: &GameRecord) -> Vec<String> {
        log.index.tables().filter(|(_, table)| table.game == *game).map(|(key, _)| key.to_owned()).collect()
    }

    /// Removes the copies that hold nothing which is not stored elsewhere.
    pub fn sweep(&self, log: &mut Log) {
        let mut stored = copies(log);
        stored.retain(|copy| copy.key.is_some());
        let stale = are_stale(&stored, log).into_iter().zip(stored).filter(|(is_stale, _)| *is_stale);
        let own = self.keys(log);
        let keys = stale.filter_map(|(_, copy)| copy.key).filter(|key| !own.contains(key)).collect_vec();
        keys.iter().for_each(|key| log.index.remove(key));
        if !keys.is_empty() {
            log.recompute();
        }
    }

    /// Removes the tables that hold a fresh or a finished game, but for the latest of each kind.
    pub fn sweep_idle(log: &mut Log) {
        let tables =
            log.index.tables().sorted_by_key(|&(key, table)| (Reverse(table.stamp), key)).collect_vec();
        let mut keys = Vec::new();
        for name in GameName::all() {
            let older = tables.iter().filter(|(_, table)| table.game.name() == name).skip(1);
            keys.extend(older.filter(|(_, table)| !table.is_in_progress).map(|&(key, _)| key.to_owned()));
        }
        keys.iter().for_each(|key| log.index.remove(key));
    }
}
