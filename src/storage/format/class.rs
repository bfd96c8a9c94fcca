//! A class's results and guesses in the lab. Each entry has a key of its own, so two tabs or two devices can
//! add to one class.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::keyed::KeyedRecord;
use super::setup::{read_rules, write_rules};
use crate::catalogue::{Listed, SolvableGame, read_code, with_solvable};
use crate::teaching::lab::{LabSubject, SpokenCode};
use crate::util::excerpt;
use crate::words::{Message, message};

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

    pub fn read(&self) -> Result<SolvableGame, Message> {
        let rules = read_rules(&self.0)?;
        rules.solvable().ok_or(message!("import-no-lab"))
    }
}

impl StoredClassEntry {
    /// In characters.
    pub const LONGEST_NAME: usize = 40;
    pub const LONGEST_GUESS: usize = 200;
}

fn check_length(text: &str, longest: usize) -> Result<(), Message> {
    match text.chars().nth(longest) {
        Some(_) => Err(message!("import-too-long", text = excerpt(text), longest)),
        None => Ok(()),
    }
}

impl KeyedRecord for StoredClassEntry {
    fn key(&self) -> String {
        self.id.to_string()
    }

    fn check(&self) -> Result<(), Message> {
        if self.class.trim().is_empty() {
            return Err(message!("import-nameless-class"));
        }
        check_length(&self.class, Self::LONGEST_NAME)?;
        match &self.content {
            StoredClassContent::Created => Ok(()),
            StoredClassContent::Guess { rules, text, .. } => {
                rules.read()?;
                check_length(text, Self::LONGEST_GUESS)
            }
            StoredClassContent::Results { rules, codes, rows } => {
                for text in codes {
                    let games = text.parse::<SpokenCode>().and_then(|code| read_code(&code));
                    games?;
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
                        Err(message!("import-impossible-result", value, column = excerpt(column)))
                    }
                    None => Ok(()),
                }
            }
        }
    }
}
