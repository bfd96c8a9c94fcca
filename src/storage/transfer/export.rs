//! The exported JSON file. Unlike storage it is meant to be read, and even edited, by people.

use std::collections::BTreeMap;

use itertools::join;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::import::describe;
use crate::bot::Learning;
use crate::opponents::ExportedLearning;
use crate::session::GameRecord;
use crate::storage::format::{StoredGame, StoredNote, read_bot, read_rules, to_json, write_bot, write_rules};
use crate::storage::records::{AllBotData, BotData, Note, WinRecord};
use crate::storage::scope::BotKey;
use crate::util::excerpt;

const FORMAT: &str = "femto-matchsticks";

/// Of the export alone. Storage has [its own](super::key::Era).
const VERSION: u32 = 2;

/// Several times what storage keeps.
const MOST_GAMES: usize = 500;

/// Everything worth moving to another device.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Export {
    pub memories: AllBotData,
    /// Oldest first.
    pub notes: Vec<Note>,
    /// In progress. The first of each game takes its table.
    pub games: Vec<GameRecord>,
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
    fn check(&self) -> Result<(), String> {
        match self.version {
            _ if self.format.as_deref() != Some(FORMAT) => {
                Err(format!("It is not an export from this page: those have “format”: “{FORMAT}”."))
            }
            Some(1..=VERSION) => Ok(()),
            Some(0) | None => Err(format!("Its “version” must be from 1 to {VERSION}.")),
            Some(version) => Err(format!(
                "It is from a newer release (format version {version}; this page reads up to version {VERSION})."
            )),
        }
    }
}

impl Export {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// One line for each bot, each game and each note.
    pub fn to_json(&self) -> String {
        let list = |lines: Vec<String>| {
            if lines.is_empty() { "[]".to_owned() } else { format!("[\n    {}\n  ]", join(lines, ",\n    ")) }
        };
        let sections =
            self.memories.sorted().into_iter().map(|(part, knowledge)| ExportedBot::new(part, knowledge));
        let fields = [
            format!("\"format\": \"{FORMAT}\""),
            format!("\"version\": {VERSION}"),
            format!("\"bots\": {}", list(sections.map(|section| to_json(&section)).collect())),
            format!(
                "\"games\": {}",
                list(self.games.iter().map(|game| to_json(&StoredGame::from(game))).collect())
            ),
            format!("\"notes\": {}", list(self.notes.iter().map(to_json).collect())),
        ];
        format!("{{\n  {}\n}}\n", join(fields, ",\n  "))
    }

    pub fn from_json(json: &str) -> Result<Self, String> {
        // What it is matters more than where it went wrong, but only a failure pays for a second reading.
        let ExportFile { format, version, bots, games, notes } =
            serde_json::from_str(json).map_err(|error| {
                let header = serde_json::from_str::<ExportHeader>(json).ok();
                header.and_then(|header| header.check().err()).unwrap_or_else(|| describe(&error))
            })?;
        ExportHeader { format: Some(format), version: Some(version) }.check()?;
        let notes = match notes {
            Some(notes) => notes,
            None if version == 1 => Vec::new(),
            None => return Err("It has been damaged: “notes” is missing.".to_owned()),
        };
        let (games, notes) = (read_games(&games)?, read_notes(notes)?);
        Ok(Self { memories: read_bots(bots)?, notes, games })
    }
}

fn read_bots(sections: Vec<ExportedBot>) -> Result<AllBotData, String> {
    let (mut memories, mut seen) = (AllBotData::default(), FxHashSet::default());
    for (index, section) in sections.into_iter().enumerate() {
        let name = excerpt(&section.bot);
        let place = |cause: String| format!("In entry {} of “bots” ({name}): {cause}", index + 1);
        let (part, knowledge) = section.read().map_err(place)?;
        if !seen.insert(part) {
            return Err(place("This bot and these rules are given twice.".to_owned()));
        }
        memories.set(part, knowledge);
    }
    Ok(memories)
}

fn read_games(games: &[StoredGame]) -> Result<Vec<GameRecord>, String> {
    if games.len() > MOST_GAMES {
        return Err(format!("It has more than the limit of {MOST_GAMES} unfinished games."));
    }
    let place = |entry, cause| format!("In entry {entry} of “games”: {cause}");
    (1..).zip(games).map(|(entry, game)| game.read().map_err(|cause| place(entry, cause))).collect()
}

fn read_notes(stored: Vec<StoredNote>) -> Result<Vec<Note>, String> {
    let (mut notes, mut seen) = (Vec::new(), FxHashSet::default());
    for (index, note) in stored.into_iter().enumerate() {
        let place = |cause: String| format!("In entry {} of “notes”: {cause}", index + 1);
        let note = Note::try_from(note).map_err(place)?;
        note.check().map_err(place)?;
        if !seen.insert((note.topic(), note.id())) {
            return Err(place("It is given twice.".to_owned()));
        }
        notes.push(note);
    }
    Ok(notes)
}

impl ExportedBot {
    fn new(part: BotKey, knowledge: &BotData) -> Self {
        let ExportedLearning { tally, tallies, play_network, keep_network, weights } = part
            .memory()
            .map(|(memory, rules)| memory.export(rules, &knowledge.learning))
            .unwrap_or_default();
        let (bot, rules) = (write_bot(part.bot).to_owned(), write_rules(part.rules));
        let BotData { record, trained, frozen, .. } = *knowledge;
        Self { bot, rules, record, trained, frozen, tally, tallies, play_network, keep_network, weights }
    }

    fn read(self) -> Result<(BotKey, BotData), String> {
        let Self { bot, rules, record, trained, frozen, tally, tallies, play_network, keep_network, weights } =
            self;
        let part =
            BotKey { bot: read_bot(&bot)?, rules: read_rules(&rules).map_err(|error| error.to_string())? };
        let exported = ExportedLearning { tally, tallies, play_network, keep_network, weights };
        let learning = match part.memory() {
            Some((memory, rules)) => memory.import(rules, &exported)?,
            None if exported == ExportedLearning::default() => Learning::default(),
            None => return Err(format!("{} has no tallies, networks or weights.", part.bot.title())),
        };
        Ok((part, BotData { record, trained, frozen, learning }))
    }
}
