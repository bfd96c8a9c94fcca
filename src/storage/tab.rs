//! What belongs to one tab: the game on each of its tables, and what its screens keep through a reload.

use std::rc::Rc;

use data_encoding::BASE64_NOPAD;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::device::Storage;
use super::format::{
    EntryKey, GameId, Note, PREFIX, SavedGame, Stamp, StoredGame, Topic, Value, is_ours, to_json,
};
use super::log::Draft;
use super::view::View;
use crate::catalogue::GameName;
use crate::opponents::Thought;
use crate::session::{GameRecord, HiddenMove, Session};
use crate::util::Keyword;

/// The session's names for a [`ReloadState`], and for when everything was last deleted for good.
const RELOAD: &str = "reload";
const ERASED: &str = "erased";

/// What a table shows beyond its game. No other tab sees it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct TableExtras {
    pub hidden_move: Option<HiddenMove>,
    /// By turn. A bot that has learned since could not say again why it moved.
    pub thoughts: Vec<(usize, Thought)>,
}

#[derive(Clone, Copy, PartialEq)]
enum TableStage {
    /// No person has moved.
    Fresh,
    InProgress,
    Over,
}

struct Table {
    saved: Rc<SavedGame>,
    stage: TableStage,
    extras: TableExtras,
}

impl TableStage {
    fn of(session: &Session, id: u64) -> Self {
        match id {
            _ if session.is_over() => Self::Over,
            1.. if session.is_in_progress() && !session.history.turns().is_empty() => Self::InProgress,
            _ => Self::Fresh,
        }
    }
}

/// It is in the session only while the page is out of sight, so a move costs no write there.
#[derive(Default, Serialize, Deserialize)]
struct ReloadState {
    tables: Vec<(StoredGame, String)>,
    runs: Vec<String>,
    /// The keys and values that storage has had no room for.
    waiting: Vec<(String, String)>,
}

pub(super) struct Tab {
    pub session: Rc<dyn Storage>,
    tables: Vec<Table>,
    /// The ids of the training runs that it has saved.
    pub runs: Vec<String>,
}

impl Tab {
    pub fn open(session: Rc<dyn Storage>, view: &mut View) -> Self {
        let mut tab = Self { session, tables: Vec::new(), runs: Vec::new() };
        tab.follow_erasure(view);
        let state = tab.session.get(&name(RELOAD)).and_then(|text| serde_json::from_str(&text).ok());
        let ReloadState { tables, runs, waiting } = state.unwrap_or_default();
        tab.come_back();
        waiting.iter().for_each(|(name, text)| view.log.resume_waiting(name, text));
        if !waiting.is_empty() {
            view.update_all();
        }
        let table = |(stored, extras): (StoredGame, String)| {
            let game = stored.read().ok()?;
            let (stage, extras) =
                (TableStage::of(&game.restore(), game.id), unpack(&extras).unwrap_or_default());
            Some(Table { saved: Rc::new(SavedGame { at: 0, game, stored }), stage, extras })
        };
        (tab.tables, tab.runs) = (tables.into_iter().filter_map(table).collect(), runs);
        tab
    }

    /// The page is out of sight, and may be reloaded or discarded.
    pub fn leave(&self, view: &View) {
        let mut state = ReloadState {
            tables: self
                .tables
                .iter()
                .map(|table| (table.saved.stored.clone(), pack(&table.extras)))
                .collect(),
            runs: self.runs.clone(),
            waiting: view
                .log
                .waiting()
                .map(|(entry, text)| (entry.name.to_string(), text.to_owned()))
                .collect(),
        };
        if self.session.set(&name(RELOAD), &to_json(&state)).is_err() {
            state.waiting.clear();
            self.set(RELOAD, &to_json(&state));
        }
    }

    pub fn has_left(&self) -> bool {
        self.session.get(&name(RELOAD)).is_some()
    }

    pub fn come_back(&self) {
        self.session.remove(&name(RELOAD));
    }

    /// With no room, the older value goes too, since it would be out of date.
    fn set(&self, key: &str, text: &str) {
        if self.session.set(&name(key), text).is_err() {
            self.session.remove(&name(key));
        }
    }

    pub fn keep(&self, key: &str, value: &impl Serialize) {
        self.set(key, &pack(value));
    }

    pub fn recall<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        unpack(&self.session.get(&name(key))?)
    }

    /// Clears the tables whose games have been removed, by this tab or by another.
    pub fn follow(&mut self, view: &View) {
        self.follow_erasure(view);
        self.tables.retain(|Table { saved, stage, .. }| {
            let (copies, id) = (view.shelf(Topic::Unfinished), GameId::of(&saved.stored));
            match stage {
                TableStage::Fresh => view.shelf(Topic::Table).by_id.contains_key(saved.game.name().word()),
                TableStage::Over => view.journal.find(id).is_some(),
                TableStage::InProgress => {
                    let id_text = id.to_string();
                    let is_hidden = |key: &EntryKey| key.id == id_text && view.hidden.has(key);
                    let is_discarded = view.log.on(Topic::Unfinished).any(|copy| is_hidden(&copy.key));
                    // Another tab may have gone on with it.
                    let lives_on =
                        copies.copies_of(id.id).next().is_some() || view.journal.get(id.id).is_some();
                    copies.by_id.contains_key(&id_text) || lives_on && !is_discarded
                }
            }
        });
    }

    fn follow_erasure(&mut self, view: &View) {
        if view.destroyed.before > self.recall::<Stamp>(ERASED) {
            self.session.keys().iter().filter(|key| is_ours(key)).for_each(|key| self.session.remove(key));
            self.tables.clear();
            view.destroyed.before.iter().for_each(|stamp| self.keep(ERASED, stamp));
        }
    }

    /// Leaves every table but those in mid-game free for the latest unfinished game.
    pub fn clear_idle_tables(&mut self) {
        self.tables.retain(|table| table.stage == TableStage::InProgress);
    }

    pub fn table(&self, game: GameName) -> Option<(&GameRecord, &TableExtras)> {
        let table = self.tables.iter().find(|table| table.saved.game.name() == game)?;
        Some((&table.saved.game, &table.extras))
    }

    /// Puts a game on its table. It writes only what has changed: how the table is set, or a game in progress.
    pub fn save(&mut self, view: &mut View, session: &Session, id: u64, extras: TableExtras) {
        let (game, stage) = (GameRecord::of(session, id), TableStage::of(session, id));
        let before = self.tables.extract_if(.., |table| table.saved.game.name() == game.name()).next();
        let before = before.map(|table| table.saved);
        if let Some(saved) = before.clone().filter(|saved| saved.game == game) {
            return self.tables.push(Table { saved, stage, extras });
        }
        if before.as_ref().is_none_or(|before| before.game.setup != game.setup) {
            let stamp = view.log.fresh_stamp();
            view.add(table_draft(stamp, &game));
        }
        let written = before.as_ref().map(|before| (&before.game, &before.stored));
        let latest = view.shelf(Topic::Unfinished).entries.last().map_or(0, |entry| entry.key.time + 1);
        let (at, stored) = (latest.max(view.log.now()), StoredGame::of(session, id, written));
        let saved = Rc::new(SavedGame { at, game, stored });
        let present = view.note(Topic::Unfinished, &GameId::of(&saved.stored).to_string());
        let is_saved = matches!(present, Some(Note::Unfinished(present)) if present.stored == saved.stored);
        let copy = (stage == TableStage::InProgress && !is_saved).then(|| {
            let draft = Draft::note(view.log.fresh_stamp(), Note::Unfinished(saved.clone()));
            view.log.add(draft)
        });
        // A copy with more moves replaces the last by itself. One with a move taken back has to remove it.
        if let Some(before) =
            before.filter(|it| it.game.id == id && !saved.game.turns.starts_with(&it.game.turns))
        {
            let before =
                view.shelf(Topic::Unfinished).by_id.get(&GameId::of(&before.stored).to_string()).cloned();
            let before = before.filter(|before| copy.as_ref().is_none_or(|copy| before.yields_to(copy)));
            before.iter().for_each(|before| view.log.remove(&before.name));
        }
        view.update(Topic::Unfinished);
        view.remove_obsolete();
        self.tables.push(Table { saved, stage, extras });
    }

    /// Takes a game off its table, so that going on with another copy of it takes back no move.
    pub fn clear(&mut self, game: GameName) {
        self.tables.retain(|table| table.saved.game.name() != game);
    }
}

/// An entry that says how a game's table is set.
pub(super) fn table_draft(stamp: Stamp, game: &GameRecord) -> Draft {
    let note = Note::unfinished(0, GameRecord::of(&Session::new(game.setup.clone()), 0));
    let key = EntryKey::new(Topic::Table, stamp, game.name().word().to_owned());
    Draft::new(key, Value { note: Some(note), ..Value::EMPTY })
}

fn name(key: &str) -> String {
    format!("{PREFIX}{key}")
}

/// As the worker's messages are packed, since much of what is kept came in them.
fn pack(value: &impl Serialize) -> String {
    BASE64_NOPAD.encode(&postcard::to_allocvec(value).expect("a screen's state is plain data"))
}

fn unpack<T: DeserializeOwned>(text: &str) -> Option<T> {
    postcard::from_bytes(&BASE64_NOPAD.decode(text.as_bytes()).ok()?).ok()
}
