//! The controls that only some games have.

use yew::prelude::*;

use super::view::PlayView;

impl PlayView<'_> {
    /// For the row of tools, which has room for one during a game.
    pub fn game_tools(&self) -> Html {
        Html::default()
    }

    /// For the top of Settings.
    pub fn game_options(&self) -> Html {
        Html::default()
    }
}
