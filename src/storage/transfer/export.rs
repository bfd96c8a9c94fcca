//! The exported JSON file. Unlike storage it is meant to be read, and even edited, by people.

use std::collections::BTreeMap;

use itertools::{Itertools, join};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::error::ImportError;
use crate::bot::Learning;
use crate::catalogue::GameName;
use crate::opponents::ExportedLearning;
use crate::session::GameRecord;
use crate::storage::data::{AllBotData, BotData, BotKey, Note, Scope};
use crate::storage::format::{
    NoteTopic, StoredGame, StoredNote, WinRecord, read_bot, read_rules, to_json, write_bot, write_rules,
};
use crate::storage::store::Store;
use crate::util::{Keyword, excerpt};

const FORMAT: &str = "femto-matchsticks";

const VERSION: u32 = 3;

/// Everything worth moving to another device.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Export {
    pub bots: AllBotData,
    /// Oldest first.
    pub notes: Vec<Note>,
    /// In progress. The first of each kind takes its table.
    pub games: Vec<GameRecord>,
}

pub(super) enum ExportContents {
    Everything(Export),
    OneBot(BotKey, BotData),
}

/// What any version begins with.
#[derive(Deserialize)]
struct ExportHeader {
    format: Option<String>,
    version: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ExportFile {
    format: String,
    version: u32,
    /// Since version 3: it holds one bot, and replaces no other.
    #[serde(default)]
    one_bot: bool,
    bots: Vec<ExportedBot>,
    games: Vec<StoredGame>,
    /// Since version 2.
    notes: Option<Vec<StoredNote>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ExportedBot {
    bot: String,
    rules: String,
    record: WinRecord,
    trained: u32,
    frozen: bool,
    /// These five are the bot's own: see [`ExportedLearning`].
    #[serde(skip_serializing_if = "Option::is_none")]
    tally: Option<Vec<i64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tallies: Option<Vec<(String, i64)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    play_network: Option<Vec<f32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    keep_network: Option<Vec<f32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weights: Option<BTreeMap<String, f64>>,
}

impl ExportHeader {
    fn check(&self) -> Result<(), ImportError> {
        match self.version {
            _ if self.format.as_deref() != Some(FORMAT) => Err(ImportError::NotAnExport),
            Some(1..=VERSION) => Ok(()),
            Some(0) | None => {
                Err(ImportError::Damaged(format!("Its “version” must be from 1 to {VERSION}.")))
            }
            Some(version) => Err(ImportError::Newer { version, latest: VERSION }),
        }
    }
}

impl Store {
    pub fn export(&self) -> Export {
        let topics = NoteTopic::all().filter(|&topic| topic != NoteTopic::Unfinished);
        let notes = topics.flat_map(|topic| self.log.read_all(topic)).cloned();
        let notes = notes.sorted_by_cached_key(|note| (note.time(), note.id())).collect();
        let mut games = self.games_in_progress();
        games.sort_by_key(|game| GameName::all().position(|name| name == game.name()));
        Export { bots: self.log.bots.clone(), notes, games }
    }

    /// An export of one bot, whose import replaces no other.
    pub fn export_bot(&self, key: BotKey) -> String {
        json_file(true, &[ExportedBot::new(key, &self.knowledge(key))], &[], &[])
    }

    /// The notes in a scope, with every unfinished game as one.
    pub(super) fn notes_in(&self, scope: Scope) -> Vec<Note> {
        let notes = |topic| match topic {
            NoteTopic::Unfinished => self.tables.unfinished(&self.log),
            _ => self.log.read_all(topic).cloned().collect(),
        };
        NoteTopic::all().filter(|&topic| scope.covers(Scope::Topic(topic))).flat_map(notes).collect()
    }
}

impl Export {
    pub fn to_json(&self) -> String {
        let bots: Vec<_> =
            self.bots.sorted().into_iter().map(|(key, data)| ExportedBot::new(key, data)).collect();
        json_file(false, &bots, &self.games.iter().map(StoredGame::from).collect::<Vec<_>>(), &self.notes)
    }
}

/// One line for each bot, each game and each note.
fn json_file(one_bot: bool, bots: &[ExportedBot], games: &[StoredGame], notes: &[Note]) -> String {
    fn list(items: &[impl Serialize]) -> String {
        match items {
            [] => "[]".to_owned(),
            _ => format!("[\n    {}\n  ]", join(items.iter().map(to_json), ",\n    ")),
        }
    }
    let mut fields = vec![("format", to_json(&FORMAT)), ("version", to_json(&VERSION))];
    fields.extend(one_bot.then(|| ("one_bot", to_json(&true))));
    fields.extend([("bots", list(bots)), ("games", list(games)), ("notes", list(notes))]);
    format!(
        "{{\n  {}\n}}\n",
        join(fields.iter().map(|(name, value)| format!("\"{name}\": {value}")), ",\n  ")
    )
}

impl ExportContents {
    pub fn from_json(json: &str) -> Result<Self, ImportError> {
        // What it is matters more than where it went wrong, but only a failure pays for a second reading.
        let ExportFile { format, version, one_bot, bots, games, notes } = serde_json::from_str(json)
            .map_err(|error| {
                let header = serde_json::from_str::<ExportHeader>(json).ok();
                header.and_then(|header| header.check().err()).unwrap_or_else(|| error.into())
            })?;
        ExportHeader { format: Some(format), version: Some(version) }.check()?;
        let notes = notes.or((version == 1).then(Vec::new));
        let notes = read_notes(notes.ok_or_else(|| ImportError::Damaged("“notes” is missing.".to_owned()))?)?;
        let games = (1..).zip(&games).map(|(entry, game)| game.read().map_err(in_entry("“games”", entry)));
        let (games, mut bots): (Vec<_>, _) = (games.try_collect()?, read_bots(bots)?);
        if !one_bot {
            let mut export = Export { notes, games, ..Export::default() };
            bots.into_iter().for_each(|(key, data)| export.bots.set(key, data));
            return Ok(Self::Everything(export));
        }
        match bots.pop() {
            Some((key, data)) if bots.is_empty() && games.is_empty() && notes.is_empty() => {
                Ok(Self::OneBot(key, data))
            }
            _ => {
                Err(ImportError::Damaged("With “one_bot”, it must hold one bot and nothing else.".to_owned()))
            }
        }
    }
}

fn in_entry(list: &str, entry: usize) -> impl Fn(String) -> ImportError {
    move |cause| ImportError::BadEntry { list: list.to_owned(), entry, cause }
}

fn read_bots(entries: Vec<ExportedBot>) -> Result<Vec<(BotKey, BotData)>, ImportError> {
    let mut seen = FxHashSet::default();
    let read = |(entry, bot): (usize, ExportedBot)| {
        let list = format!("“bots” ({})", excerpt(&bot.bot));
        let bot = bot.read().and_then(|(key, data)| match seen.insert(key) {
            true => Ok((key, data)),
            false => Err("This bot and these rules are given twice.".to_owned()),
        });
        bot.map_err(in_entry(&list, entry))
    };
    (1..).zip(entries).map(read).collect()
}

fn read_notes(entries: Vec<StoredNote>) -> Result<Vec<Note>, ImportError> {
    let mut seen = FxHashSet::default();
    let mut read = |stored| {
        let note = Note::try_from(stored)?;
        note.check()?;
        if seen.insert((note.topic(), note.id())) { Ok(note) } else { Err("It is given twice.".to_owned()) }
    };
    (1..).zip(entries).map(|(entry, stored)| read(stored).map_err(in_entry("“notes”", entry))).collect()
}

impl ExportedBot {
    fn new(key: BotKey, data: &BotData) -> Self {
        let ExportedLearning { tally, tallies, play_network, keep_network, weights } =
            key.memory().map(|(memory, rules)| memory.export(rules, &data.learning)).unwrap_or_default();
        let (bot, rules) = (write_bot(key.bot).to_owned(), write_rules(key.rules));
        let BotData { record, trained, frozen, .. } = *data;
        Self { bot, rules, record, trained, frozen, tally, tallies, play_network, keep_network, weights }
    }

    fn read(self) -> Result<(BotKey, BotData), String> {
        let Self { bot, rules, record, trained, frozen, tally, tallies, play_network, keep_network, weights } =
            self;
        let key =
            BotKey { bot: read_bot(&bot)?, rules: read_rules(&rules).map_err(|error| error.to_string())? };
        let exported = ExportedLearning { tally, tallies, play_network, keep_network, weights };
        let learning = match key.memory() {
            Some((memory, rules)) => memory.import(rules, &exported)?,
            None if exported == ExportedLearning::default() => Learning::default(),
            None => return Err(format!("{} has no tallies, networks or weights.", key.bot.title())),
        };
        Ok((key, BotData { record, trained, frozen, learning }))
    }
}
