//! What is remembered of friends' links, apart from the games themselves.

use serde::{Deserialize, Serialize};

use super::keyed::KeyedRecord;

/// A friend's shared game that was taken up, or that answers one of mine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredChallenge {
    /// From after its `#/`. Every release reads the links of those before it.
    pub link: String,
}

impl KeyedRecord for StoredChallenge {
    /// The end of a link holds its checksum.
    fn key(&self) -> String {
        self.link.chars().rev().take(16).collect()
    }
}

/// A turn of a game by link that turned over the friend's face-down move. It outlasts the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredShownTurn {
    pub game: u64,
    pub turn: u32,
    /// The notation of my move, and of the friend's.
    pub moves: [String; 2],
}

impl KeyedRecord for StoredShownTurn {
    fn key(&self) -> String {
        format!("{}-{}", self.game, self.turn)
    }
}
