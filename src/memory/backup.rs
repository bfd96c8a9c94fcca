//! The exported JSON file. Unlike storage it is meant to be read, and even edited, by people.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::entry::{to_json, version_of};
use super::{Knowledge, Memories, Part, Record, VERSION};
use crate::bot::neural::Network;
use crate::bot::{BotName, Learning, Networks, Tallies};
use crate::game::{Game, Keyword, Rules, excerpt, joined, with_game};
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
        for (index, section) in file.bots.iter().enumerate() {
            let place = |cause: String| {
                format!("In entry {} of “bots” ({}): {cause}", index + 1, excerpt(&section.bot))
            };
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
        let Learning { tallies, networks } = &knowledge.learning;
        let (mut tally, mut named) = (None, None);
        match part.rules {
            _ if part.bot != BotName::Learner => {}
            Rules::Matchsticks(sticks) => {
                tally = Some(tallies.to_array(sticks.pile()).into_iter().map(i64::from).collect())
            }
            Rules::Femto(femto) => {
                named = Some(
                    tallies.sorted().map(|(key, value)| (femto.write_tally_key(key), value.into())).collect(),
                )
            }
        }
        Self {
            bot: part.bot.word().to_owned(),
            rules: part.rules.to_string(),
            record: knowledge.record,
            trained: knowledge.trained,
            frozen: knowledge.frozen,
            tally,
            tallies: named,
            play_network: networks.as_ref().map(|networks| networks.play.weights()),
            keep_network: networks.as_ref().map(|networks| networks.keep.weights()),
        }
    }

    fn read(&self) -> Result<(Part, Knowledge), String> {
        let part = Part { bot: BotName::from_word(&self.bot)?, rules: self.rules.parse()? };
        let learning = Learning {
            tallies: Rc::new(self.read_tallies(part)?),
            networks: self.read_networks(part)?.map(Rc::new),
        };
        Ok((part, Knowledge { record: self.record, trained: self.trained, frozen: self.frozen, learning }))
    }

    fn read_tallies(&self, part: Part) -> Result<Tallies, String> {
        match (part.bot, part.rules, &self.tally, &self.tallies) {
            (BotName::Learner, Rules::Matchsticks(sticks), Some(tally), None) => {
                if tally.len() != usize::from(sticks.pile()) {
                    return Err(format!(
                        "“tally” has {} numbers, and a pile of {1} needs {1}.",
                        tally.len(),
                        sticks.pile()
                    ));
                }
                Ok(Tallies::from_array(&tally.iter().copied().map(Tallies::saturated).collect::<Vec<_>>()))
            }
            (BotName::Learner, Rules::Femto(femto), None, Some(named)) => {
                let (mut tallies, mut seen) = (Tallies::default(), rustc_hash::FxHashSet::default());
                for (index, (name, value)) in named.iter().enumerate() {
                    let place = |cause: String| format!("Tally {}, “{}”: {cause}", index + 1, excerpt(name));
                    let key = femto.parse_tally_key(name).map_err(place)?;
                    if !seen.insert(key) {
                        return Err(place("This position is given twice.".to_owned()));
                    }
                    tallies.set(key, Tallies::saturated(*value));
                }
                Ok(tallies)
            }
            (BotName::Learner, ..) => {
                Err("The Learner needs “tally” for Matchsticks, or “tallies” for Femto.".to_owned())
            }
            (.., None, None) => Ok(Tallies::default()),
            _ => Err("Only the Learner has tallies.".to_owned()),
        }
    }

    fn read_networks(&self, part: Part) -> Result<Option<Networks>, String> {
        let (inputs, outputs) = with_game!(part.rules, game => game.network_shape());
        let network = |name, outputs, weights| {
            Network::from_weights((inputs, outputs), weights).map_err(|cause| format!("“{name}”: {cause}"))
        };
        match (part.bot, &self.play_network, &self.keep_network) {
            (_, None, None) => Ok(None),
            (BotName::Neural, Some(play), Some(keep)) => Ok(Some(Networks {
                play: network("play_network", outputs, play)?,
                keep: network("keep_network", 1, keep)?,
            })),
            _ => {
                Err("Only Neural has networks, and it needs both “play_network” and “keep_network”."
                    .to_owned())
            }
        }
    }
}
