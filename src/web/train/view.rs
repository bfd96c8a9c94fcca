//! The room's layout.

use yew::prelude::*;

use crate::opponents::training::{Story, stories};
use crate::screens::train::{Phase, Place, Press, Room, Storing};
use crate::storage::Direction;
use crate::web::browser::Thread;
use crate::web::store_handle::Store;
use crate::web::widgets::{Button, face, route, sending};

pub struct View<'a> {
    pub room: &'a Room,
    pub store: &'a Store,
    pub send: Callback<Press>,
    pub settling: bool,
}

impl View<'_> {
    pub fn press(&self, press: Press) -> Callback<()> {
        sending(&self.send, press)
    }

    pub fn screen(&self) -> Html {
        let is_lobby = self.room.place() == Place::Lobby;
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
                        if let Some(plan) = self.room.interrupted() { <a href={route(plan)}>{"Go back to that student"}</a> }
                        {self.failure()}
                    </div>
                </div>
                if !is_lobby { {self.stage()} }
                if let Some(sheet) = self.room.sheet() { {self.dialog(sheet)} }
            </div>
        }
    }

    pub fn stories(&self) -> Html {
        let card = |(index, Story { title, question, plan, .. })| {
            html! {
                <Button on_press={self.press(Press::Story(index))}>
                    <span class="cast">{face(Some(plan.student))}{plan.teacher.map(|teacher| face(Some(teacher)))}</span>
                    <div><span class="strong">{title}</span><span class="note">{question}</span></div>
                </Button>
            }
        };
        html! { <div class="ladder stories">{for stories().into_iter().enumerate().map(card)}</div> }
    }

    fn heading(&self) -> Html {
        let is_lobby = self.room.place() == Place::Lobby;
        html! {
            <div class="billing">
                <h2>
                    if is_lobby { <span class="note">{"Or run your own: "}</span> }
                    {self.room.title()}
                </h2>
                if !is_lobby { <Button class="quiet" on_press={self.press(Press::OpenStories)}>{"Stories"}</Button> }
                <Button class="quiet" on_press={self.press(Press::OpenSettings)}>{"Settings"}</Button>
            </div>
        }
    }

    fn transport(&self) -> Html {
        let (label, press) = match self.room.session().phase {
            Phase::Running => ("Pause", Press::Pause),
            Phase::Paused => ("Resume", Press::Run),
            Phase::Ready | Phase::Ended(_) => ("Start", Press::Run),
        };
        let class = classes!((self.room.place() == Place::Stage).then_some("primary"));
        html! {
            <>
                <Button {class} on_press={self.press(press)}>{label}</Button>
                {self.ways_back()}
            </>
        }
    }

    /// The buttons that stop a run, or change what came of it.
    pub fn ways_back(&self) -> Html {
        let (vault, settling) = (self.store.vault(), self.settling);
        html! {
            <>
                if self.room.session().is_live() { <Button on_press={self.press(Press::Stop)}>{"Stop"}</Button> }
                if self.room.was_refused() {
                    <Button {settling} on_press={self.press(Press::KeepAnyway)}>{"Keep this run instead"}</Button>
                }
                for direction in [Direction::Undo, Direction::Redo] {
                    if let Some(label) = self.room.reversal(&vault, direction) {
                        <Button {settling} on_press={self.press(Press::Reverse(direction))}>{label}</Button>
                    }
                }
            </>
        }
    }

    pub fn status(&self) -> Html {
        let storing = if self.store.is_saved() { Storing::Lasting } else { Storing::OnlyInThisTab };
        html! {
            <>
                <span class="milestone">{self.room.milestone().map(|words| words + " ")}</span>
                <span>{self.room.status(storing)}</span>
            </>
        }
    }

    pub fn meter(&self) -> Html {
        let (done, length) = (self.room.session().done(), self.room.plan().length);
        html! {
            <div class="meter">
                <progress aria-label="Training" value={done.to_string()} max={length.to_string()} />
                <span class="note">{self.room.progress()}</span>
            </div>
        }
    }

    pub fn failure(&self) -> Html {
        html! { if self.room.has_lost_worker() { <p class="error" role="alert">{Thread::FAILURE}</p> } }
    }
}
