//! What saved data looks like, in storage and in exports. Every release must go on reading it.
//!
//! These types stand apart from the live ones, and have a reader of their own. So neither a rename, nor a
//! new link parser, nor a new order of deals can change what old data means.

mod class;
mod friends;
mod game;
mod key;
mod keyed;
mod link_game;
mod note;
mod puzzle_slips;
mod record;
mod setup;
mod value;

pub(crate) use class::{StoredClassContent, StoredClassEntry, StoredLabRules};
pub(crate) use friends::{StoredChallenge, StoredShownTurn};
pub(crate) use game::StoredGame;
pub(crate) use key::{KeyKind, KeyPrefix, LogKey, checksum, digits, is_ours, prefixes};
pub(crate) use keyed::{Dated, KeyedRecord, StoredPreference};
pub(crate) use link_game::StoredLinkGame;
pub(crate) use note::{SolvedPuzzle, StoredFinishedGame};
pub(crate) use puzzle_slips::StoredPuzzleSlips;
pub(crate) use record::{AnyRecord, ListedRecord, NoteTopic, StoredNote};
pub(crate) use setup::{read_bot, read_rules, write_bot, write_rules};
pub(crate) use value::{Change, NotePlace, Removal, Unreadable, WinRecord, decode, encode, to_json};
