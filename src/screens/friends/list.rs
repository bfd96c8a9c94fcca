//! This device's games by link.

use itertools::Itertools;

use crate::session::LinkGame;
use crate::storage::{Store, StoredLinkGame};

/// Those that wait for me come first, and then the latest.
pub(crate) fn link_games(store: &Store) -> Vec<LinkGame> {
    let games = store.all::<StoredLinkGame>().into_iter().rev().filter_map(|stored| stored.read().ok());
    games.filter(|game| !game.is_untouched()).sorted_by_cached_key(LinkGame::stage).collect()
}

pub(crate) fn discard_link_game(store: &mut Store, id: u64) {
    _ = store.remove::<StoredLinkGame>(&[id.to_string()]);
}
