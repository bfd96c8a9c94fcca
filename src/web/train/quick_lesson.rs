//! A run in a dialog over the table.

use yew::prelude::*;

use super::screen::{TrainHost, TrainPurpose};
use super::view::TrainView;
use crate::opponents::training::TrainingPlan;
use crate::util::Query;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Dialog};
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct QuickLessonDialogProps {
    pub store: StoreHandle,
    /// A training link, to run at once in a dialog over the table.
    pub link: String,
    pub on_close: Callback<()>,
}

#[component]
pub fn QuickLessonDialog(QuickLessonDialogProps { store, link, on_close }: &QuickLessonDialogProps) -> Html {
    let plan =
        Query::parse(link).and_then(TrainingPlan::from_query).expect("a bot offers only links that work");
    html! { <TrainHost store={store.clone()} purpose={TrainPurpose::QuickLesson { plan, on_close: on_close.clone() }} /> }
}

impl TrainView<'_> {
    pub fn quick_lesson(&self, on_close: &Callback<()>) -> Html {
        let is_live = self.model.run().is_live();
        html! {
            <Dialog title={self.model.title()} {on_close}>
                if is_live || !self.model.run().curve.is_empty() { {self.chart()} }
                if is_live { {self.meter()} }
                // The table has the page's one status line.
                <div class="run-status"><p aria-live="polite" tabindex="-1">{self.status()}</p></div>
                if let Some(advice) = self.model.seat_advice() { <p class="note">{advice}</p> }
                {self.failure()}
                {self.stop_and_undo()}
                if !is_live { <Button class="primary" settling={self.settling} on_press={on_close}>{message!("train-back")}</Button> }
                if let Some(dialog) = self.model.dialog() { {self.dialog(dialog)} }
            </Dialog>
        }
    }
}
