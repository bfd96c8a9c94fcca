//! A run in a dialog over the table.

use yew::prelude::*;

use super::screen::{Purpose, Trainer};
use super::view::View;
use crate::opponents::training::Plan;
use crate::util::Query;
use crate::web::store_handle::Store;
use crate::web::widgets::{Button, Dialog};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    /// A training link, to run at once in a dialog over the table.
    pub link: String,
    pub on_close: Callback<()>,
}

#[component]
pub fn QuickLesson(Props { store, link, on_close }: &Props) -> Html {
    let plan = Query::parse(link).and_then(Plan::from_query).expect("a bot offers only links that work");
    html! { <Trainer store={store.clone()} purpose={Purpose::QuickLesson { plan, on_close: on_close.clone() }} /> }
}

impl View<'_> {
    pub fn quick_lesson(&self, on_close: &Callback<()>) -> Html {
        let is_live = self.room.session().is_live();
        html! {
            <Dialog title={self.room.title()} {on_close}>
                if is_live || !self.room.session().curve.is_empty() { <div class="lesson">{self.chart()}</div> }
                if is_live { {self.meter()} }
                // The table has the page's one status line.
                <div class="report"><p aria-live="polite" tabindex="-1">{self.status()}</p></div>
                if let Some(advice) = self.room.seat_advice() { <p class="note">{advice}</p> }
                {self.failure()}
                {self.ways_back()}
                if !is_live { <Button class="primary" settling={self.settling} on_press={on_close}>{"Back to the game"}</Button> }
            </Dialog>
        }
    }
}
