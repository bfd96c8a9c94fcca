//! Handing a finished game in to a teacher.

use yew::prelude::*;

use super::view::PlayView;

impl PlayView<'_> {
    pub fn hand_in_button(&self) -> Html {
        Html::default()
    }
}
