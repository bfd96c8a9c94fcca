//! Handing a finished game in to a teacher.

use yew::prelude::*;

use super::view::PlayView;
use crate::catalogue::has_codes;
use crate::web::lab::HandIn;

impl PlayView<'_> {
    pub fn hand_in_button(&self) -> Html {
        html! { if has_codes(self.table.session().setup.rules) { <HandIn store={self.store.clone()} /> } }
    }
}
