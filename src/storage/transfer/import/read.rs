use super::{json, raw, text};
use crate::bot::{Learning, Tallies};
use crate::catalogue::{AnyGame, Listed};
use crate::session::BotName;
use crate::storage::records::{AllBotData, BotData};
use crate::storage::scope::{BotKey, Scope};
use crate::storage::transfer::export::Export;
use crate::teaching::TallyFormat;
use crate::util::{Keyword, normalised};

/// About twice the export of a completely full browser store.
pub(crate) const LARGEST_FILE: usize = 128 << 20;

/// A file of tallies has 100 numbers at most, so anything but JSON is tiny.
const LARGEST_TABLE: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Import {
    Everything {
        backup: Export,
        /// How many entries of a raw download had to be left out.
        unreadable: usize,
    },
    Tally(BotKey, Tallies),
}

impl Import {
    /// `assumed` has each game's rules, for a file of tallies that does not state them.
    pub fn read(bytes: &[u8], assumed: &[AnyGame]) -> Result<Self, String> {
        check_size(bytes.len())?;
        let text = text::decode(bytes)?;
        if is_json(&text) {
            json::check_nesting(&text)?;
            let text = json::with_plain_numbers(&text);
            if raw::is_raw(&text) {
                return raw::read(&text);
            }
            return Export::from_json(&text).map(|backup| Self::Everything { backup, unreadable: 0 });
        }
        if text.len() > LARGEST_TABLE {
            return Err("It is not our JSON, and a CSV file or a list can be 1 MiB at most.".to_owned());
        }
        read_tally(&normalised(&text), assumed)
    }

    pub fn scope(&self) -> Scope {
        match self {
            Self::Everything { .. } => Scope::All,
            Self::Tally(part, _) => Scope::Key(*part),
        }
    }

    /// What its scope is to hold. A tally leaves the record as it is.
    pub fn replacement(&self, current: &AllBotData) -> Export {
        match self {
            Self::Everything { backup, .. } => backup.clone(),
            Self::Tally(part, tallies) => {
                let mut backup = Export::default();
                let learning = Learning::of_tallies(tallies.clone());
                backup.memories.set(*part, BotData { learning, ..current.get(*part) });
                backup
            }
        }
    }
}

/// A list can begin with a curly bracket too, as it does in C, but it has no names.
fn is_json(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| inside.starts_with(['"', '}']) || inside.contains(':'))
}

/// The first game that can read it does, and otherwise the first says why not.
fn read_tally(text: &str, assumed: &[AnyGame]) -> Result<Import, String> {
    let keeps_tallies =
        |bot: &BotName| bot.opponent().memory().is_some_and(|memory| memory.rates_positions());
    let bot = BotName::all().find(keeps_tallies);
    let readings = assumed
        .iter()
        .filter_map(|rules| rules.solvable())
        .filter_map(|rules| Some((rules.tally_file()?.read)(rules, text)));
    match bot.zip(readings.reduce(|first, next| if first.is_err() && next.is_ok() { next } else { first })) {
        Some((bot, reading)) => {
            reading.map(|(rules, tallies)| Import::Tally(BotKey { bot, rules: rules.any() }, tallies))
        }
        None => Err("It is not an export from this page.".to_owned()),
    }
}

pub(crate) fn check_size(bytes: usize) -> Result<(), String> {
    if bytes > LARGEST_FILE {
        Err(format!("It is larger than the limit of {} MiB.", LARGEST_FILE >> 20))
    } else {
        Ok(())
    }
}
