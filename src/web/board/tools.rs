//! Where a game's own tools appear on the shared screens.

use yew::prelude::*;
use yew::virtual_dom::Key;

use crate::catalogue::{AnyGame, with_game};
use crate::session::GameRecord;
use crate::storage::Store;
use crate::util::{Day, Query};
use crate::web::browser;
use crate::web::store_handle::StoreHandle;

pub trait ToolViews {
    /// A button that downloads a game in the format that other programs read.
    fn download(&self, _: GameRecord, _played: Option<Day>) -> Html {
        Html::default()
    }

    /// What is mounted with the table for as long as the game is on it.
    fn at_table(&self) -> Html {
        Html::default()
    }

    /// What opens a file of its games, for the foot of Settings.
    fn file_input(&self) -> Html {
        Html::default()
    }

    /// Its switches, for the top of Settings.
    fn options(&self, _: &StoreHandle) -> Html {
        Html::default()
    }

    /// A class for the whole page, by which an option reaches every board.
    fn page_class(&self, _: &Store) -> Option<&'static str> {
        None
    }

    /// One of the pages that its `Tools` list.
    fn page(&self, _: Query, _: StoreHandle, _: Key) -> Html {
        Html::default()
    }
}

pub fn tool_views(rules: AnyGame) -> Box<dyn ToolViews> {
    with_game!(rules, game => Box::new(game))
}

/// A game of yours is dated as in the journal, or else today.
pub fn download_game(store: &StoreHandle, game: GameRecord) -> Html {
    let finished = store.read().played(game.id).map_or_else(browser::now, |played| played.finished);
    tool_views(game.setup.rules).download(game, Some(browser::day_of(finished)))
}
