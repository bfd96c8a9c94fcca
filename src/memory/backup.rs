//! The exported JSON file. Unlike storage it is meant to be read, and even edited, by people.

use crate::catalogue::{Rules, with_game};
use crate::roster::BotName;
use crate::roster::Exported;

use serde::{Deserialize, Serialize};

use super::entry::{to_json, version_of};
use super::{Knowledge, Memories, Part, Record, VERSION};
use crate::bot::neural::Network;
use crate::bot::{Learning, Networks, Tallies};
use crate::game::{Game, Keyword, excerpt, joined};
use crate::play::SavedGame;

const FORMAT: &str = "femto-matchsticks";

/// Everything worth moving to another device.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Backup {
    pub memories: Memories,
    pub games: Vec<SavedGame>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: String,
    version: u32,
    bots: Vec<Section>,
    games: Vec<SavedGame>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Section {
    bot: String,
    rules: String,
    record: Record,
    trained: u32,
    frozen: bool,
    /// Matchsticks: indexed by the matches left.
    #[serde(skip_serializing_if = "Option::is_none")]
    tally: Option<Vec<i64>>,
    /// Femto: a position in words, and its tally.
    #[serde(skip_serializing_if = "Option::is_none")]
    tallies: Option<Vec<(String, i64)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    play_network: Option<Vec<f32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    keep_network: Option<Vec<f32>>,
}

impl Backup {
    /// One line for each bot and each game.
    pub fn to_json(&self) -> String {
        let list = |lines: Vec<String>| {
            if lines.is_empty() {
                "[]".to_owned()
            } else {
                format!("[\n    {}\n  ]", joined(lines, ",\n    "))
            }
        };
        let sections = self
            .memories
            .sorted()
            .into_iter()
            .map(|(part, knowledge)| to_json(&Section::new(part, knowledge)));
        let (bots, games) = (list(sections.collect()), list(self.games.iter().map(to_json).collect()));
        format!(
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"bots\": {bots},\n  \"games\": {games}\n}}\n"
        )
    }

    pub(super) fn from_json(json: &str) -> Result<Self, String> {
        let parsed = serde_json::from_str::<File>(json);
        let version = parsed.as_ref().map_or_else(|_| version_of(json), |file| Some(file.version));
        if let Some(version) = version.filter(|&version| version > VERSION) {
            return Err(format!(
                "It is from a newer release (format version {version}; this page reads version {VERSION})."
            ));
        }
        let file = parsed.map_err(|error| describe(&error))?;
        if file.format != FORMAT || file.version != VERSION {
            return Err(format!("Its “format” must be “{FORMAT}” and its “version” {VERSION}."));
        }

        let (mut backup, mut seen) = (Self::default(), rustc_hash::FxHashSet::default());
        for (index, section) in file.bots.into_iter().enumerate() {
            let name = excerpt(&section.bot);
            let place = |cause: String| format!("In entry {} of “bots” ({}): {cause}", index + 1, name);
            let (part, knowledge) = section.read().map_err(place)?;
            if !seen.insert(part) {
                return Err(place("This bot and these rules are given twice.".to_owned()));
            }
            backup.memories.set(part, knowledge);
        }
        let mut names = Vec::new();
        for (index, saved) in file.games.iter().enumerate() {
            let place = |cause: String| format!("In entry {} of “games”: {cause}", index + 1);
            let (name, _) = saved.check().map_err(place)?;
            if names.contains(&name) {
                return Err(place(format!("There is already a game of {}.", name.title())));
            }
            names.push(name);
        }
        Ok(Self { games: file.games, ..backup })
    }
}

fn describe(error: &serde_json::Error) -> String {
    let place = format!("line {}, column {}", error.line(), error.column());
    if error.is_eof() {
        return format!("It is cut short at {place}.");
    }
    let message = error.to_string();
    let cause: String =
        message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).chars().take(160).collect();
    format!("It is not an export from this page, or has been damaged. At {place}: {cause}.")
}

impl Section {
    fn new(part: Part, knowledge: &Knowledge) -> Self {
        let memory = part.bot.character().memory();
        let Exported { tally, tallies, play_network, keep_network } =
            memory.map(|memory| memory.export(part.rules, &knowledge.learning)).unwrap_or_default();
        let (bot, rules) = (part.bot.word().to_owned(), part.rules.to_string());
        let Knowledge { record, trained, frozen, .. } = *knowledge;
        Self { bot, rules, record, trained, frozen, tally, tallies, play_network, keep_network }
    }

    fn read(self) -> Result<(Part, Knowledge), String> {
        let Self { bot, rules, record, trained, frozen, tally, tallies, play_network, keep_network } = self;
        let part = Part { bot: BotName::from_word(&bot)?, rules: rules.parse()? };
        let exported = Exported { tally, tallies, play_network, keep_network };
        let learning = match part.bot.character().memory() {
            Some(memory) => memory.import(part.rules, &exported)?,
            None if exported == Exported::default() => Learning::default(),
            None => return Err(format!("{} has no tallies and no networks.", part.bot.title())),
        };
        Ok((part, Knowledge { record, trained, frozen, learning }))
    }
}
