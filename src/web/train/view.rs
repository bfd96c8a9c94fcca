//! The room's layout.

use yew::prelude::*;

use crate::opponents::training::{Story, stories};
use crate::screens::train::{Persistence, RunPhase, TrainAction, TrainLayout, TrainScreen};
use crate::storage::UndoDirection;
use crate::web::browser::WorkerThread;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{Button, face, route, sending};

pub struct TrainView<'a> {
    pub model: &'a TrainScreen,
    pub store: &'a StoreHandle,
    pub send: Callback<TrainAction>,
    pub settling: bool,
}

impl TrainView<'_> {
    pub fn press(&self, press: TrainAction) -> Callback<()> {
        sending(&self.send, press)
    }

    pub fn screen(&self) -> Html {
        let is_lobby = self.model.place() == TrainLayout::Lobby;
        html! {
            <div class={if is_lobby { "lobby" } else { "room" }}>
                if is_lobby {
                    <section class="stack">
                        <h2>{"Watch a bot learn"}</h2>
                        <p class="note">{"Pick a story. Guess how it ends, and then see."}</p>
                        {self.stories()}
                    </section>
                }
                <div class="console">
                    {self.heading()}
                    <div class="transport">{self.transport()}</div>
                    <div class="report">
                        <p class="status" role="status" tabindex="-1">{self.status()}</p>
                        if !is_lobby { {self.meter()} }
                        if let Some(plan) = self.model.interrupted() { <a href={route(plan)}>{"Go back to that student"}</a> }
                        {self.failure()}
                    </div>
                </div>
                if !is_lobby { {self.stage()} }
                if let Some(sheet) = self.model.sheet() { {self.dialog(sheet)} }
            </div>
        }
    }

    pub fn stories(&self) -> Html {
        let card = |(index, Story { title, question, plan, .. })| {
            html! {
                <Button on_press={self.press(TrainAction::Story(index))}>
                    <span class="cast">{face(Some(plan.student))}{plan.teacher.map(|teacher| face(Some(teacher)))}</span>
                    <div><span class="strong">{title}</span><span class="note">{question}</span></div>
                </Button>
            }
        };
        html! { <div class="ladder stories">{for stories().into_iter().enumerate().map(card)}</div> }
    }

    fn heading(&self) -> Html {
        let is_lobby = self.model.place() == TrainLayout::Lobby;
        html! {
            <div class="billing">
                <h2>
                    if is_lobby { <span class="note">{"Or run your own: "}</span> }
                    {self.model.title()}
                </h2>
                if !is_lobby { <Button class="quiet" on_press={self.press(TrainAction::OpenStories)}>{"Stories"}</Button> }
                <Button class="quiet" on_press={self.press(TrainAction::OpenSettings)}>{"Settings"}</Button>
            </div>
        }
    }

    fn transport(&self) -> Html {
        let (label, press) = match self.model.run().phase {
            RunPhase::Running => ("Pause", TrainAction::Pause),
            RunPhase::Paused => ("Resume", TrainAction::Run),
            RunPhase::Ready | RunPhase::Ended(_) => ("Start", TrainAction::Run),
        };
        let class = classes!((self.model.place() == TrainLayout::Stage).then_some("primary"));
        html! {
            <>
                <Button {class} on_press={self.press(press)}>{label}</Button>
                {self.ways_back()}
            </>
        }
    }

    /// The buttons that stop a run, or change what came of it.
    pub fn ways_back(&self) -> Html {
        let (data, settling) = (self.store.read(), self.settling);
        html! {
            <>
                if self.model.run().is_live() { <Button on_press={self.press(TrainAction::Stop)}>{"Stop"}</Button> }
                if self.model.was_refused() {
                    <Button {settling} on_press={self.press(TrainAction::KeepAnyway)}>{"Keep this run instead"}</Button>
                }
                for direction in [UndoDirection::Undo, UndoDirection::Redo] {
                    if let Some(label) = self.model.reversal(&data, direction) {
                        <Button {settling} on_press={self.press(TrainAction::Reverse(direction))}>{label}</Button>
                    }
                }
            </>
        }
    }

    pub fn status(&self) -> Html {
        let storing = if self.store.is_saved() { Persistence::Lasting } else { Persistence::OnlyInThisTab };
        html! {
            <>
                <span class="milestone">{self.model.milestone().map(|words| words + " ")}</span>
                <span>{self.model.status(storing)}</span>
            </>
        }
    }

    pub fn meter(&self) -> Html {
        let (done, length) = (self.model.run().done(), self.model.plan().length);
        html! {
            <div class="meter">
                <progress aria-label="Training" value={done.to_string()} max={length.to_string()} />
                <span class="note">{self.model.progress()}</span>
            </div>
        }
    }

    pub fn failure(&self) -> Html {
        html! { if self.model.has_lost_worker() { <p class="error" role="alert">{WorkerThread::FAILURE}</p> } }
    }
}
