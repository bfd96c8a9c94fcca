//! The exported JSON file. Unlike storage it is meant to be read, and even edited, by people.

use std::collections::BTreeMap;

use itertools::{Itertools, join};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::json;
use crate::bot::Learning;
use crate::catalogue::GameName;
use crate::opponents::ExportedLearning;
use crate::session::GameRecord;
use crate::storage::brains::Brain;
use crate::storage::format::{
    BotKey, Note, StoredGame, StoredNote, Topic, Total, VERSION, WinRecord, read_bot, read_rules, to_json,
    write_bot, write_rules,
};
use crate::storage::store::Store;
use crate::util::{Keyword, Ordered, excerpt};
use crate::words::{Message, message};

const FORMAT: &str = "femto-matchsticks";

/// Everything worth moving to another device. What has been removed stays behind.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Export {
    pub bots: Vec<(BotKey, BotData)>,
    /// Oldest first.
    pub notes: Vec<Note>,
    /// In progress. The first of each kind was played last.
    pub games: Vec<GameRecord>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BotData {
    /// The whole record, and the levels that were beaten only in games which are no longer listed.
    pub total: Total,
    pub brain: Brain,
}

pub(super) enum ExportContents {
    Everything(Export),
    OneBot(BotKey, Brain),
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
    /// Since version 3: it holds one bot, and nothing else.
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
    /// Since version 4.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    levels_beaten: Vec<u8>,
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
    fn check(&self) -> Result<(), Message> {
        match self.version {
            _ if self.format.as_deref() != Some(FORMAT) => Err(message!("import-not-an-export")),
            Some(1..=VERSION) => Ok(()),
            Some(0) | None => Err(message!("import-bad-version", latest = VERSION)),
            Some(version) => Err(message!("import-newer", version, latest = VERSION)),
        }
    }
}

impl Store {
    /// Every bot with a brain or a record: by rules, with numbers in order of size, and then by bot.
    pub fn bots(&self) -> Vec<(BotKey, BotData)> {
        let (brains, journal) = (&self.view.brains, &self.view.journal);
        let data = |bot| {
            let (mut total, listed) =
                (journal.total_until(bot, u64::MAX), journal.listed_total(bot, 0..=u64::MAX));
            total.levels_beaten.retain(|level| !listed.levels_beaten.contains(level));
            (bot, BotData { total, brain: self.brain(bot) })
        };
        let keys = brains.visible().map(|id| id.bot).chain(journal.opponents()).unique();
        let keys = keys.ordered_by(|key| (padded(&key.rules.to_string()), key.bot));
        keys.map(data).filter(|(_, data)| *data != BotData::default()).collect()
    }

    pub fn export(&self) -> Export {
        let view = &self.view;
        let games = view.journal.games.iter().filter_map(|game| {
            let note = Note::Game { played: game.played(&view.log)?.clone(), order: game.entry.key.time };
            Some((game.entry.key.time, note))
        });
        let topics = Topic::all().filter(|&topic| topic.is_keyed() && topic != Topic::Table);
        let others = topics.flat_map(|topic| &view.shelf(topic).entries);
        let others = others.filter_map(|entry| Some((entry.key.time, view.log.note(entry)?.clone())));
        let kind = |game: &GameRecord| GameName::all().position(|name| name == game.name());
        Export {
            bots: self.bots(),
            notes: games.chain(others).ordered_by(|(time, _)| *time).map(|(_, note)| note).collect(),
            games: self.unfinished_games().cloned().ordered_by(kind).collect(),
        }
    }

    /// An export of one bot, whose import brings only its brain.
    pub fn export_bot(&self, key: BotKey) -> String {
        let total = Total { record: self.record(key), ..Total::default() };
        json_file(true, &[ExportedBot::new(key, &BotData { total, brain: self.brain(key) })], &[], &[])
    }
}

/// Text that sorts a pile of 9 before one of 20.
fn padded(link: &str) -> String {
    let pad = |piece: &str| {
        piece.parse::<u32>().map_or_else(|_| format!("{piece} "), |number| format!("{number:010} "))
    };
    link.split(['=', '&', ',']).map(pad).collect()
}

impl Export {
    pub fn to_json(&self) -> String {
        let bots = self.bots.iter().map(|(key, data)| ExportedBot::new(*key, data)).collect_vec();
        json_file(false, &bots, &self.games.iter().map(StoredGame::from).collect_vec(), &self.notes)
    }

    pub fn bot(&self, key: BotKey) -> BotData {
        self.bots.iter().find(|(other, _)| *other == key).map(|(_, data)| data.clone()).unwrap_or_default()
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
    pub fn from_json(json: &str) -> Result<Self, Message> {
        // What it is matters more than where it went wrong, but only a failure pays for a second reading.
        let ExportFile { format, version, one_bot, bots, games, notes } = serde_json::from_str(json)
            .map_err(|error| {
                let header = serde_json::from_str::<ExportHeader>(json).ok();
                header.and_then(|header| header.check().err()).unwrap_or_else(|| json::refusal(&error))
            })?;
        ExportHeader { format: Some(format), version: Some(version) }.check()?;
        let notes = notes.or((version == 1).then(Vec::new));
        let notes = read_notes(notes.ok_or(message!("import-json-missing", name = "notes"))?)?;
        let games = (1..).zip(&games).map(|(entry, game)| game.read().map_err(in_entry("games", entry)));
        let (games, mut bots): (Vec<_>, _) = (games.try_collect()?, read_bots(bots)?);
        if !one_bot {
            return Ok(Self::Everything(Export { bots, notes, games }));
        }
        match bots.pop() {
            Some((key, data)) if bots.is_empty() && games.is_empty() && notes.is_empty() => {
                Ok(Self::OneBot(key, data.brain))
            }
            _ => Err(message!("import-not-one-bot")),
        }
    }
}

fn in_entry(list: &str, entry: usize) -> impl Fn(Message) -> Message {
    move |cause| message!("import-bad-entry", list, entry, cause)
}

fn read_bots(entries: Vec<ExportedBot>) -> Result<Vec<(BotKey, BotData)>, Message> {
    let mut seen = FxHashSet::default();
    let read = |(entry, bot): (usize, ExportedBot)| {
        let name = excerpt(&bot.bot);
        let bot =
            bot.read().and_then(|bot| seen.insert(bot.0).then_some(bot).ok_or(message!("import-twice")));
        bot.map_err(|cause| message!("import-bad-bot", entry, name, cause))
    };
    (1..).zip(entries).map(read).collect()
}

fn read_notes(entries: Vec<StoredNote>) -> Result<Vec<Note>, Message> {
    let mut seen = FxHashSet::default();
    let mut read = |stored| {
        let note = Note::read(stored)?;
        note.check()?;
        let id = note.played().map_or_else(|| note.key(0).id, |played| played.game.id.to_string());
        seen.insert((note.topic(), id)).then_some(note).ok_or(message!("import-twice"))
    };
    (1..).zip(entries).map(|(entry, stored)| read(stored).map_err(in_entry("notes", entry))).collect()
}

impl ExportedBot {
    fn new(key: BotKey, BotData { total, brain }: &BotData) -> Self {
        let ExportedLearning { tally, tallies, play_network, keep_network, weights } =
            key.memory().map(|(memory, rules)| memory.export(rules, &brain.learning)).unwrap_or_default();
        let (bot, rules) = (write_bot(key.bot).to_owned(), write_rules(key.rules));
        let (Total { record, levels_beaten }, &Brain { trained, frozen, .. }) = (total.clone(), brain);
        Self {
            bot,
            rules,
            record,
            levels_beaten,
            trained,
            frozen,
            tally,
            tallies,
            play_network,
            keep_network,
            weights,
        }
    }

    fn read(self) -> Result<(BotKey, BotData), Message> {
        let Self {
            bot,
            rules,
            record,
            levels_beaten,
            trained,
            frozen,
            tally,
            tallies,
            play_network,
            keep_network,
            weights,
        } = self;
        let key = BotKey { bot: read_bot(&bot)?, rules: read_rules(&rules)? };
        let exported = ExportedLearning { tally, tallies, play_network, keep_network, weights };
        let learning = match key.memory() {
            Some((memory, rules)) => memory.import(rules, &exported)?,
            None if exported == ExportedLearning::default() => Learning::default(),
            None => return Err(message!("import-cannot-learn", bot = key.bot.title())),
        };
        Ok((
            key,
            BotData { total: Total { record, levels_beaten }, brain: Brain { trained, frozen, learning } },
        ))
    }
}
