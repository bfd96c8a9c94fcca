use super::{json, raw};
use crate::bot::Tallies;
use crate::catalogue::{AnyGame, Listed};
use crate::session::BotName;
use crate::storage::data::{BotData, BotKey};
use crate::storage::transfer::error::ImportError;
use crate::storage::transfer::export::{Export, ExportContents};
use crate::teaching::{Playable, TallyFormat};
use crate::util::{Keyword, normalised};

/// About twice the export of a completely full browser store.
pub(crate) const LARGEST_FILE: usize = 128 << 20;

/// Several times what a browser can store.
const LARGEST_RAW: usize = 32 << 20;

/// A file of tallies has 100 numbers at most.
const LARGEST_TABLE: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Import {
    Everything {
        export: Export,
        /// How many entries of a raw download had to be left out.
        unreadable: usize,
    },
    Tally(BotKey, Tallies),
    /// What one bot has learned. The record against it is left out.
    Bot(BotKey, BotData),
}

impl Import {
    /// `assumed` has each game's rules, for a file of tallies that does not state them.
    pub fn read(text: &str, assumed: &[AnyGame]) -> Result<Self, ImportError> {
        check_size(text.len())?;
        // Old Windows programs end a file with Ctrl-Z.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        match text {
            _ if text.starts_with("PK\u{3}\u{4}") => Err(ImportError::Workbook),
            _ if text.contains('\0') => Err(ImportError::NotText),
            _ if text.trim().is_empty() => Err(ImportError::Empty),
            _ if is_json(text) => read_json(text),
            _ => {
                check_limit(text.len(), LARGEST_TABLE, "It is not our JSON, and a CSV file or a list")?;
                read_tally(&normalised(text).replace("\r\n", "\n").replace('\r', "\n"), assumed)
            }
        }
    }

    /// The one bot that it is for, if it is not for everything.
    pub fn bot(&self) -> Option<BotKey> {
        match self {
            Self::Everything { .. } => None,
            Self::Tally(key, _) | Self::Bot(key, _) => Some(*key),
        }
    }

    /// Only what it has for this bot.
    pub fn confined_to(self, key: BotKey) -> Result<Self, ImportError> {
        match self {
            Self::Everything { export, .. } if !export.bots.get(key).learning.is_blank() => {
                Ok(Self::Bot(key, export.bots.get(key)))
            }
            _ if self.bot() == Some(key) => Ok(self),
            _ => Err(ImportError::OtherBot(format!("{} in {}", key.bot.title(), key.rules.describe()))),
        }
    }
}

/// A list can begin with a curly bracket too, as it does in C, but it has no names.
fn is_json(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| inside.starts_with(['"', '}']) || inside.contains(':'))
}

fn read_json(text: &str) -> Result<Import, ImportError> {
    let text = json::with_plain_numbers(text);
    json::check_counts(&text)?;
    if raw::is_raw(&text) {
        check_limit(text.len(), LARGEST_RAW, "A download of raw data")?;
        return raw::read(&text).map(|(export, unreadable)| Import::Everything { export, unreadable });
    }
    Ok(match ExportContents::from_json(&text)? {
        ExportContents::Everything(export) => Import::Everything { export, unreadable: 0 },
        ExportContents::OneBot(key, data) => Import::Bot(key, data),
    })
}

/// The first game that can read it does, and otherwise the first says why not.
fn read_tally(text: &str, assumed: &[AnyGame]) -> Result<Import, ImportError> {
    let read = |rules: &AnyGame| {
        let bot =
            BotName::all().find(|bot| bot.memory(*rules).is_some_and(|memory| memory.rates_positions()))?;
        let rules = rules.solvable()?;
        let reading = (rules.tally_file()?.read)(rules, text);
        Some(reading.map(|(rules, tallies)| Import::Tally(BotKey { bot, rules: rules.any() }, tallies)))
    };
    let reading =
        assumed.iter().filter_map(read).reduce(|first, next| first.or_else(|error| next.or(Err(error))));
    reading.ok_or(ImportError::NotAnExport)?.map_err(ImportError::BadTally)
}

fn check_limit(bytes: usize, most: usize, kind: &'static str) -> Result<(), ImportError> {
    if bytes > most { Err(ImportError::TooLarge { kind, mebibytes: most >> 20 }) } else { Ok(()) }
}

/// For refusing a file before it is read.
pub(crate) fn check_size(bytes: usize) -> Result<(), ImportError> {
    check_limit(bytes, LARGEST_FILE, "A file")
}
