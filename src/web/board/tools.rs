//! Where a game's own tools appear on the shared screens.

use yew::prelude::*;
use yew::virtual_dom::Key;

use crate::catalogue::{AnyGame, with_game};
use crate::session::GameRecord;
use crate::storage::Store;
use crate::util::{Day, Query};
use crate::web::browser;
use crate::web::store_handle::StoreHandle;
use crate::words::Message;

#[derive(Clone, PartialEq, Properties)]
pub struct ReviewPageProps {
    pub store: StoreHandle,
    /// Finished or not, stored or not.
    pub game: GameRecord,
    /// Gets the number of turns to keep.
    #[prop_or_default]
    pub on_retry: Option<Callback<usize>>,
    #[prop_or_default]
    pub on_close: Option<Callback<()>>,
    /// In place of “You”, for a game that somebody else played.
    #[prop_or_default]
    pub player: Option<Message>,
    /// Such as a way to share the game. They go with the panels.
    #[prop_or_default]
    pub extras: Html,
    /// Buttons that must be in sight, for the row of tools.
    #[prop_or_default]
    pub children: Html,
}

pub trait ToolViews {
    /// A button that downloads a game in the format that other programs read.
    fn download(&self, _: GameRecord, _played: Day) -> Html {
        Html::default()
    }

    /// A board of its own to review a game on.
    fn review(&self, _: &ReviewPageProps) -> Option<Html> {
        None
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

pub fn download_game(store: &StoreHandle, game: GameRecord) -> Html {
    let day = day_played(store, &game);
    tool_views(game.setup.rules).download(game, day)
}

/// A game of yours is dated as in the journal, or else today.
pub fn day_played(store: &StoreHandle, game: &GameRecord) -> Day {
    browser::day_of(store.read().played(game.id).map_or_else(browser::now, |played| played.finished))
}
