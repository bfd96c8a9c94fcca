//! The frame of the training room, and its lobby.

use yew::prelude::*;

use crate::opponents::training::{Story, stories};
use crate::screens::train::{Persistence, RunPhase, TrainAction, TrainLayout, TrainScreen};
use crate::storage::UndoDirection;
use crate::util::Keyword;
use crate::web::browser::WORKER_FAILURE;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, Icon, face, route, sending};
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

    /// Start and the status line keep their places in both layouts, so that the focus and a screen reader do.
    pub fn screen(&self) -> Html {
        let is_lobby = self.model.layout() == TrainLayout::Lobby;
        html! {
            <div class={if is_lobby { "train-lobby" } else { "workshop" }}>
                if is_lobby { {self.lobby()} }
                <div class="run-title">
                    if !is_lobby { {self.student_face()} }
                    <h2>{self.model.title()}</h2>
                    if !is_lobby { <Button class="quiet" on_press={self.press(TrainAction::OpenStories)}>{message!("train-stories")}</Button> }
                    <Button class="quiet" on_press={self.press(TrainAction::OpenSettings)}>{message!("train-settings")}</Button>
                </div>
                <div class="run-buttons">{self.start_button()}{self.stop_and_undo()}</div>
                <div class="run-status">
                    <p class="status" role="status" tabindex="-1">{self.status()}</p>
                    if !is_lobby { {self.meter()} }
                    if let Some(plan) = self.model.interrupted() { <a href={route(plan)}>{message!("train-go-back")}</a> }
                    {self.failure()}
                </div>
                if !is_lobby { {self.workshop()} }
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
        let class = classes!((self.model.layout() == TrainLayout::Workshop).then_some("primary"));
        html! { <Button {class} on_press={self.press(action)}>{label}</Button> }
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

    pub fn lobby(&self) -> Html {
        html! {
            <section class="stack">
                <h2>{message!("train-watch")}</h2>
                {self.stories()}
                <div class="lobby-links">
                    <a class="button" href={route(workshop_link())}>{Icon::SETTINGS.view()}{message!("train-workshop")}</a>
                    <a class="button" href={route("lessons")}>{Icon::LIST.view()}{message!("train-lessons")}</a>
                </div>
            </section>
        }
    }

    pub fn stories(&self) -> Html {
        let card = |(index, Story { title, question, plan, .. })| {
            html! {
                <Button on_press={self.press(TrainAction::Story(index))}>
                    <span class="faces">{face(Some(plan.student))}{plan.teacher.map(|teacher| face(Some(teacher)))}</span>
                    <span class="words"><span class="strong">{title}</span><span class="note">{question}</span></span>
                </Button>
            }
        };
        html! { <div class="stories">{for stories().into_iter().enumerate().map(card)}</div> }
    }
}

/// The first story is of the smallest game, which is learned in a moment and has every knob.
fn workshop_link() -> String {
    format!("train?game={}&memory=blank", stories()[0].plan.rules.name().word())
}
