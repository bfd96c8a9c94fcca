//! Sharing a finished game.

use yew::prelude::*;

use super::view::PlayView;

impl PlayView<'_> {
    pub fn share_button(&self) -> Html {
        Html::default()
    }
}
