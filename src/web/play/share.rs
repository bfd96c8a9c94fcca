//! Sharing a finished game.

use yew::prelude::*;

use super::view::PlayView;
use crate::web::friends::{ShareButton, challenge_results};

impl PlayView<'_> {
    pub fn share_button(&self) -> Html {
        html! { <ShareButton store={self.store.clone()} game={self.table.saved()} /> }
    }

    pub fn challenge_results(&self) -> Html {
        html! { if self.table.session().is_over() { {challenge_results(&self.store.read(), &self.table.saved())} } }
    }
}
