//! A class's results and guesses in the lab. Each entry has a key of its own, so two tabs or two devices can
//! add to one class.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::keyed::KeyedRecord;
use super::setup::{read_rules, write_rules};
use crate::catalogue::{Listed, SolvableGame, read_code, with_solvable};
use crate::teaching::lab::{LabSubject, SpokenCode};
use crate::util::excerpt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredClassEntry {
    pub id: u64,
    /// The class's name.
    pub class: String,
    pub content: StoredClassContent,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum StoredClassContent {
    /// Keeps a class that has nothing else yet.
    Created,
    Guess {
        rules: StoredLabRules,
        question: String,
        /// The play that the answer assumes, if it depends on one.
        play: Option<String>,
        text: String,
    },
    /// What was read from one paste, without the names and whatever else stood beside it.
    Results {
        /// Those of the rows. A code names its own.
        rules: StoredLabRules,
        codes: Vec<String>,
        /// One for each game that was given as numbers, by the columns of `Download results`.
        rows: Vec<BTreeMap<String, u32>>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredLabRules(String);

impl StoredLabRules {
    pub fn of(rules: SolvableGame) -> Self {
        Self(write_rules(rules.any()))
    }

    pub fn read(&self) -> Result<SolvableGame, String> {
        let rules = read_rules(&self.0).map_err(|error| error.to_string())?;
        rules.solvable().ok_or_else(|| "The lab has no questions about that game.".to_owned())
    }
}

impl StoredClassEntry {
    /// In characters.
    pub const LONGEST_NAME: usize = 40;
    pub const LONGEST_GUESS: usize = 200;
}

fn check_length(text: &str, what: &str, longest: usize) -> Result<(), String> {
    match text.chars().nth(longest) {
        Some(_) => Err(format!("{what} can have {longest} characters at most.")),
        None => Ok(()),
    }
}

impl KeyedRecord for StoredClassEntry {
    fn key(&self) -> String {
        self.id.to_string()
    }

    fn check(&self) -> Result<(), String> {
        if self.class.trim().is_empty() {
            return Err("A class needs a name.".to_owned());
        }
        check_length(&self.class, "A class’s name", Self::LONGEST_NAME)?;
        match &self.content {
            StoredClassContent::Created => Ok(()),
            StoredClassContent::Guess { rules, text, .. } => {
                rules.read()?;
                check_length(text, "A guess", Self::LONGEST_GUESS)
            }
            StoredClassContent::Results { rules, codes, rows } => {
                for text in codes {
                    let games = text.parse::<SpokenCode>().and_then(|code| read_code(&code));
                    games.map_err(|error| crate::words::Message::from(error).bridge_english())?;
                }
                let rules = rules.read()?;
                if rows.is_empty() {
                    return Ok(());
                }
                let quantities = with_solvable!(rules, game => game.quantities());
                let can_happen = |(column, value): &(&String, &u32)| {
                    quantities
                        .iter()
                        .any(|quantity| quantity.column == *column && quantity.possible.contains(value))
                };
                match rows.iter().flatten().find(|cell| !can_happen(cell)) {
                    Some((column, value)) => {
                        Err(format!("No game has {value} as its “{}”.", excerpt(column)))
                    }
                    None => Ok(()),
                }
            }
        }
    }
}
