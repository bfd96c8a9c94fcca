//! Reads whatever people bring: an export, our raw data, or a game's own file of tallies.
//!
//! Nothing here touches storage.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::export::{Export, ExportContents};
use super::json;
use crate::bot::Learning;
use crate::catalogue::{AnyGame, Listed};
use crate::session::BotName;
use crate::storage::brains::Brain;
use crate::storage::device::{Device, MemoryStorage, Storage};
use crate::storage::format::{BotKey, is_ours};
use crate::storage::store::Store;
use crate::teaching::{Playable, TallyFormat};
use crate::util::{Keyword, normalised};
use crate::words::{Message, message};

/// About twice the export of a completely full browser store.
pub(super) const LARGEST_FILE: usize = 128 << 20;

/// Several times what a browser can store.
const LARGEST_RAW: usize = 32 << 20;

/// A file of tallies has 100 numbers at most.
const LARGEST_TABLE: usize = 1 << 20;

/// What stands within the first characters of a picture, once a browser has decoded it as text.
const PICTURE_MARKS: [&str; 7] = ["\u{fffd}PNG", "JFIF\0", "Exif\0", "GIF8", "WEBP", "ftyp", "<svg"];

/// The first columns of the tables that the page offers for spreadsheets.
const OUR_TABLES: [&str; 5] =
    ["game,opponent", "hand,score", "rounds,winning_total", "bot,opponent", "run,seed"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Import {
    Everything {
        export: Export,
        /// What a raw download had that is left out: pieces that cannot be read, and things under Removed.
        unreadable: usize,
        removed: usize,
    },
    /// A brain from a game's own file, which need not state its rules.
    Tally(BotKey, Brain),
    Bot(BotKey, Brain),
}

impl Import {
    /// `assumed` has each game's rules, for a file of tallies that does not state them.
    pub fn read(text: &str, assumed: &[AnyGame]) -> Result<Self, Message> {
        check_size(text.len())?;
        // Old Windows programs end a file with Ctrl-Z.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        if let Some(refusal) = other_kind_of_file(text) {
            Err(refusal)
        } else if is_json(text) {
            read_json(text)
        } else if text.len() > LARGEST_TABLE {
            Err(message!("import-table-too-large", mebibytes = LARGEST_TABLE >> 20))
        } else {
            read_tally(&normalised(text).replace("\r\n", "\n").replace('\r', "\n"), assumed)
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
    pub fn confined_to(self, key: BotKey) -> Result<Self, Message> {
        match self {
            Self::Everything { export, .. } if !export.bot(key).brain.learning.is_blank() => {
                Ok(Self::Bot(key, export.bot(key).brain))
            }
            _ if self.bot() == Some(key) => Ok(self),
            _ => Err(message!("import-other-bot", bot = key.bot.title(), rules = key.rules.describe())),
        }
    }
}

/// For refusing a file before it is read.
pub(crate) fn check_size(bytes: usize) -> Result<(), Message> {
    if bytes > LARGEST_FILE {
        Err(message!("import-too-large", mebibytes = LARGEST_FILE >> 20))
    } else {
        Ok(())
    }
}

/// Says what a file is, if it is something that people may well try and that cannot be imported.
fn other_kind_of_file(text: &str) -> Option<Message> {
    let start: String = text.trim_start().chars().take(200).collect();
    let head: String = start.chars().take(16).collect();
    let columns = start.to_lowercase().replace([';', '\t'], ",").replace('"', "");
    let tag = start.strip_prefix('[').and_then(|rest| rest.split_once(" \""));
    Some(match () {
        _ if start.is_empty() => message!("import-empty"),
        _ if head.starts_with("PK\u{3}\u{4}") || head.starts_with("\u{fffd}\u{fffd}\u{11}") => {
            message!("import-workbook")
        }
        _ if PICTURE_MARKS.iter().any(|mark| head.contains(mark)) => message!("import-picture"),
        _ if text.contains('\0') || head.starts_with("%PDF") => message!("import-not-text"),
        _ if tag.is_some_and(|(name, _)| name.chars().all(char::is_alphabetic)) => message!("import-pdn"),
        _ if OUR_TABLES.iter().any(|header| columns.starts_with(header)) => message!("import-our-table"),
        _ => return None,
    })
}

/// A list can begin with a curly bracket too, as it does in C, but it has no names.
fn is_json(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| inside.starts_with(['"', '}']) || inside.contains(':'))
}

fn read_json(text: &str) -> Result<Import, Message> {
    let text = json::with_plain_numbers(text);
    json::check_counts(&text)?;
    if text.split('"').nth(1).is_some_and(is_ours) {
        return read_raw(&text);
    }
    Ok(match ExportContents::from_json(&text)? {
        ExportContents::Everything(export) => Import::Everything { export, unreadable: 0, removed: 0 },
        ExportContents::OneBot(key, brain) => Import::Bot(key, brain),
    })
}

/// The raw download is our keys and values as they were stored. It is offered when something is damaged, so
/// that is no reason to refuse the rest.
fn read_raw(text: &str) -> Result<Import, Message> {
    if text.len() > LARGEST_RAW {
        return Err(message!("import-raw-too-large", mebibytes = LARGEST_RAW >> 20));
    }
    let local = Rc::new(MemoryStorage::default());
    for (key, value) in
        serde_json::from_str::<FxHashMap<String, String>>(text).map_err(|error| json::refusal(&error))?
    {
        local.set(&key, &value).expect("memory has no quota");
    }
    // With the clock at 0 nothing has settled, so nothing is folded.
    let store = Store::on(Device { local, session: Rc::new(MemoryStorage::default()), clock: Rc::new(|| 0) });
    let mut export = store.export();
    let unreadable = export.notes.extract_if(.., |note| note.check().is_err()).count() + store.faults().len();
    if export == Export::default() && unreadable > 0 {
        return Err(message!("import-nothing-readable"));
    }
    Ok(Import::Everything { export, unreadable, removed: store.removed().len() })
}

/// The first game that can read it does, and otherwise the first says why not.
fn read_tally(text: &str, assumed: &[AnyGame]) -> Result<Import, Message> {
    let read = |rules: &AnyGame| {
        let bot =
            BotName::all().find(|bot| bot.memory(*rules).is_some_and(|memory| memory.rates_positions()))?;
        let rules = rules.solvable()?;
        Some((rules.tally_file()?.read)(rules, text).map(|(rules, (tallies, trained))| {
            let brain = Brain { trained, frozen: false, learning: Learning::of_tallies(tallies) };
            Import::Tally(BotKey { bot, rules: rules.any() }, brain)
        }))
    };
    let reading =
        assumed.iter().filter_map(read).reduce(|first, next| first.or_else(|error| next.or(Err(error))));
    reading.unwrap_or(Err(message!("import-not-an-export")))
}
