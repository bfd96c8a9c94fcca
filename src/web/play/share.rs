//! Sharing a finished game.

use yew::prelude::*;

use super::view::PlayView;
use crate::screens::friends::Challenge;
use crate::web::friends::{ShareButton, both_results};

impl PlayView<'_> {
    pub fn share_button(&self) -> Html {
        html! { <ShareButton store={self.store.clone()} game={self.table.saved()} /> }
    }

    pub fn challenge_results(&self) -> Html {
        html! {
            if self.table.session().is_over() && let Some(challenge) = Challenge::answered_by(&self.store.read(), &self.table.saved()) {
                {both_results(self.store, &challenge, &self.table.saved())}
            }
        }
    }
}
