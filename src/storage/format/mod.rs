//! What saved data looks like, in storage and in exports. Every release must go on reading it.
//!
//! These types stand apart from the live ones, and have a reader of their own. So neither a rename, nor a
//! new link parser, nor a new order of deals can change what old data means.

mod checksum;
mod class;
mod friends;
mod game;
mod key;
mod keyed;
mod link_game;
mod note;
mod removal;
mod scope;
mod setup;
mod topic;
mod value;

pub(crate) use checksum::checksum;
pub(crate) use class::{StoredClassContent, StoredClassEntry, StoredLabRules};
pub(crate) use friends::{StoredChallenge, StoredShownTurn};
pub(crate) use game::{GameId, StoredGame};
pub(crate) use key::{
    EntryKey, EntryPlace, LATEST_TIME, OLDER_PREFIXES, Outcome, PREFIX, STAMPS_PER_MILLISECOND, Stamp,
    Unreadable, is_ours, prefixes,
};
pub(crate) use keyed::{Dated, KeyedRecord, SolvedPuzzle, StoredPreference, StoredPuzzleSlips};
pub(crate) use link_game::StoredLinkGame;
pub(crate) use note::{Note, SavedGame};
pub(crate) use removal::{Cause, Removal, Selection, Step};
pub(crate) use scope::{BotKey, BrainId, Scope};
pub(crate) use setup::{read_bot, read_rules, write_bot, write_rules};
pub(crate) use topic::{AnyRecord, ListedRecord, StoredNote, Topic};
pub(crate) use value::{StoredLesson, Total, VERSION, Value, WinRecord, to_json};
