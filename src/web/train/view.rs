//! The frame of the workshop: its title, its buttons and its status.

use yew::prelude::*;

use crate::screens::train::{Persistence, RunPhase, TrainAction, TrainScreen};
use crate::storage::UndoDirection;
use crate::web::browser::WORKER_FAILURE;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, route, sending};
use crate::words::message;

pub struct TrainView<'a> {
    pub model: &'a TrainScreen,
    pub store: &'a StoreHandle,
    pub send: Callback<TrainAction>,
    pub download: Callback<()>,
    pub settling: bool,
}

impl TrainView<'_> {
    pub fn press(&self, action: TrainAction) -> Callback<()> {
        sending(&self.send, action)
    }

    pub fn screen(&self) -> Html {
        html! {
            <div class="workshop">
                <div class="run-title">
                    {self.student_face()}
                    <h2>{self.model.title()}</h2>
                    <Button class="quiet" on_press={self.press(TrainAction::OpenSettings)}>{message!("train-settings")}</Button>
                </div>
                <div class="run-buttons">{self.start_button()}{self.stop_and_undo()}</div>
                <div class="run-status">
                    <p class="status" role="status" tabindex="-1">{self.status()}</p>
                    {self.meter()}
                    if let Some(plan) = self.model.interrupted() { <a href={route(plan)}>{message!("train-go-back")}</a> }
                    {self.failure()}
                </div>
                {self.workshop()}
                if let Some(dialog) = self.model.dialog() { {self.dialog(dialog)} }
            </div>
        }
    }

    fn start_button(&self) -> Html {
        let (label, action) = match self.model.run().phase {
            RunPhase::Running => (message!("train-pause"), TrainAction::Pause),
            RunPhase::Paused => (message!("train-resume"), TrainAction::Run),
            RunPhase::Ready | RunPhase::Ended(_) => (message!("train-start"), TrainAction::Run),
        };
        html! { <Button class="primary" on_press={self.press(action)}>{label}</Button> }
    }

    /// The buttons that stop a run, or change what came of it.
    pub fn stop_and_undo(&self) -> Html {
        let (store, settling) = (self.store.read(), self.settling);
        html! {
            <>
                if self.model.is_busy() { <Button on_press={self.press(TrainAction::Stop)}>{message!("train-stop")}</Button> }
                if self.model.can_keep() {
                    <Button {settling} on_press={self.press(TrainAction::Keep)}>
                        {message!("train-keep", student = self.model.plan().student.title())}
                    </Button>
                }
                for direction in [UndoDirection::Undo, UndoDirection::Redo] {
                    if let Some(label) = self.model.reversal(&store, direction) {
                        <Button {settling} on_press={self.press(TrainAction::Reverse(direction))}>{label}</Button>
                    }
                }
            </>
        }
    }

    pub fn status(&self) -> Html {
        let persistence =
            if self.store.is_saved() { Persistence::Lasting } else { Persistence::OnlyInThisTab };
        html! {
            <>
                <span class="milestone">if let Some(words) = self.model.milestone() { {words}{" "} }</span>
                <span>{self.model.status(persistence)}</span>
            </>
        }
    }

    pub fn meter(&self) -> Html {
        let (done, all, words) = self.model.progress();
        html! {
            <div class="meter">
                <progress aria-label={message!("train-meter")} value={done.to_string()} max={all.to_string()} />
                <span class="note">{words}</span>
            </div>
        }
    }

    pub fn failure(&self) -> Html {
        html! { if self.model.has_lost_worker() { <p class="error" role="alert">{WORKER_FAILURE}</p> } }
    }
}
