//! What saved data looks like, in storage and in exports. Every release must go on reading it.
//!
//! These types stand apart from the live ones, and have a reader of their own. So neither a rename, nor a
//! new link parser, nor a new order of deals can change what old data means.
//!
//! `docs/saved-data.md` shows an export. Times are milliseconds since 1970. Besides the fields that it names, a bot has:
//!
//! - `levels_beaten`: the levels that were beaten only in games which are no longer listed.
//! - In a key of `tallies`, `showing 6` for a card that was led face up. With no `play`, it is the position after a keep.
//! - In a network, rows of 64 weights: the biases of the two hidden layers and of the outputs, and then a row for each
//!   first-layer neuron, each output and each input.
//!
//! A game has an `id`, which makes it count once, and a `link` with its rules, start and opponent. `turns` or `moves` is
//! replayed through the rules as it is read. `ending` is `you-resigned`, `opponent-resigned` or `agreed-draw`, and
//! `draw_offer` is `you` or `opponent`. `practice` and `guided` are the help that the person had, and `first_leg` has the
//! totals before a swap of hands.
//!
//! Each note is named by its topic. From `puzzle-slips` on, it is a `value` and the time `at` which that was put.
//!
//! - `game`: when it `finished`, the `game`, and a bot's `figures`.
//! - `fresh-start`: the `scope` of the bots that recall only games after `at`.
//! - `puzzle`: a puzzle's link, and when it was first solved. A day that counts towards the streak is named
//!   `on-the-day/2027-03-17` instead, with `/matchsticks` or `/checkers` after it for those games.
//! - `puzzle-slips`: a puzzle's failed tries so far.
//! - `link-game`: a game by link, whether it `began_here`, its `steps`, and how many have been `exchanged`.
//! - `challenge`: the `link` of a shared game that was taken up.
//! - `shown-turn`: a `turn` of a `game` by link, and the `moves` that turned over a face-down card.
//! - `class`: that a class was `created`, a `guess`, or the `results` of one paste.
//! - `preference`: a `name`, such as `sound`, and the `choice`.
//!
//! Version 2 added notes and `guided`. Version 3 added Checkers, `ending`, `order` and the keyed records. Version 4 added
//! `levels_beaten`, `right_moves`, `challenge` and `shown-turn`.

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
