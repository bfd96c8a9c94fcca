//! The training room.

mod controls;
mod experiments;
mod inspector;
mod session;
mod stage;

use gloo_events::EventListener;
use yew::prelude::*;

use self::experiments::EXPERIMENTS;
use self::session::{Phase, Session, Speed};
use super::browser::{self, Thread};
use super::handover::Handover;
use super::store::Store;
use super::widgets::block;
use crate::jobs::{Reply, Request};
use crate::play::SavedGame;
use crate::training::{Advance, Plan};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub handover: Handover,
    pub plan: Plan,
}

#[derive(Clone, PartialEq)]
pub enum Sheet {
    Settings,
    /// Asks before an experiment wipes what the student knows.
    Experiment(usize),
    WayToBeat(Option<SavedGame>),
}

#[derive(Clone)]
pub enum Command {
    Plan(Plan),
    Length(String),
    Speed(Speed),
    Run,
    Pause,
    Step(Advance),
    Due(Advance),
    Stop,
    Undo,
    Freeze(bool),
    Experiment(usize),
    Beat,
    Open(Option<Sheet>),
}

pub enum Msg {
    Command(Command),
    Reply(Option<Reply>),
}

pub struct Room {
    store: Store,
    session: Session,
    /// As typed, which may not be a number yet.
    length: String,
    speed: Speed,
    sheet: Option<Sheet>,
    /// What to say while there is no run to tell of.
    remark: Option<String>,
    error: Option<&'static str>,
    beater: Option<Thread>,
    send: Callback<Command>,
    on_reply: Callback<Option<Reply>>,
    _on_leave: EventListener,
}

impl Room {
    fn plan(&self) -> Plan {
        self.session.plan
    }

    fn open_session(&mut self, plan: Plan, phase: Phase, blank: bool) {
        self.session.end(&self.store, "Stopped");
        (self.sheet, self.remark, self.error, self.beater) = (None, None, None, None);
        self.session = Session::new(&self.store, plan, phase, blank, self.on_reply.clone());
    }

    fn adopt(&mut self, plan: Plan, phase: Phase, blank: bool) {
        browser::show_link(&plan.to_string());
        self.length = plan.length.to_string();
        if phase != Phase::Ready {
            // On a phone, the form would otherwise take the room that the board and the curve need.
            browser::scroll_to(".transport");
        }
        self.open_session(plan, phase, blank);
    }

    /// Moves a live run to this phase, or begins one in it.
    fn enter(&mut self, phase: Phase) {
        if self.session.is_live() {
            self.session.phase = phase;
            return;
        }
        match Plan::parse_length(&self.length) {
            Ok(length) => self.adopt(Plan { length, ..self.plan() }, phase, false),
            Err(error) => self.error = Some(error),
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Plan(plan) => self.adopt(plan, Phase::Ready, false),
            Command::Length(text) => self.length = text,
            Command::Speed(speed) => self.speed = speed,
            Command::Run => self.enter(Phase::Running),
            Command::Pause => self.enter(Phase::Paused),
            Command::Step(advance) => {
                self.enter(Phase::Paused);
                self.obey(Command::Due(advance));
            }
            Command::Due(advance) if self.session.is_live() => self.session.advance(advance),
            Command::Due(_) => {}
            Command::Stop => self.session.end(&self.store, "Stopped"),
            Command::Undo => {
                let outcome = self.store.undo();
                self.open_session(self.plan(), Phase::Ready, false);
                self.remark = Some(outcome);
            }
            Command::Freeze(frozen) => self.store.freeze(self.session.part(), frozen),
            Command::Experiment(index) => {
                let (plan, asked) = (EXPERIMENTS[index].plan(), self.sheet == Some(Sheet::Experiment(index)));
                if asked
                    || self.store.knowledge(plan.student, plan.rules).learning.is_blank()
                        && !self.session.is_live()
                {
                    self.speed = EXPERIMENTS[index].speed;
                    self.adopt(plan, Phase::Running, true);
                } else {
                    self.sheet = Some(Sheet::Experiment(index));
                }
            }
            Command::Beat => {
                self.beater = Thread::spawn(
                    &Request::Beat(self.plan(), self.session.learning.clone()),
                    self.on_reply.clone(),
                )
            }
            Command::Open(sheet) => self.sheet = sheet,
        }
    }
}

impl Component for Room {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { store, handover, plan } = ctx.props();
        let (send, on_reply) = (ctx.link().callback(Msg::Command), ctx.link().callback(Msg::Reply));
        let stop = send.clone();
        Self {
            store: store.clone(),
            session: Session::new(store, *plan, Phase::Ready, false, on_reply.clone()),
            length: plan.length.to_string(),
            speed: Speed::FlatOut,
            sheet: None,
            remark: handover.notes().interruption.take(),
            error: None,
            beater: None,
            send,
            on_reply,
            _on_leave: EventListener::new(&browser::window(), "pagehide", move |_| stop.emit(Command::Stop)),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        match msg {
            Msg::Command(command) => self.obey(command),
            Msg::Reply(Some(Reply::Report(report))) => self.session.receive(&self.store, report),
            Msg::Reply(Some(Reply::WayToBeat(game))) => {
                ctx.props().handover.notes().winning_line.clone_from(&game);
                (self.sheet, self.beater) = (Some(Sheet::WayToBeat(game)), None)
            }
            Msg::Reply(_) => {
                self.session.end(&self.store, "Stopped");
                (self.error, self.beater) = (Some(Thread::FAILURE), None);
            }
        }
        self.session.schedule(self.speed, self.send.reform(Command::Due));
        true
    }

    /// Saved data has changed, perhaps in another tab.
    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        let Plan { student, rules, .. } = self.plan();
        if self.session.is_live() && self.session.is_void(&self.store) {
            self.session.end(&self.store, "Stopped");
        } else if self.session.phase == Phase::Ready
            && self.session.learning != self.store.knowledge(student, rules).learning
        {
            self.session = Session::new(&self.store, self.plan(), Phase::Ready, false, self.on_reply.clone());
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        block(
            "room",
            vec![self.form(), self.transport(), self.stage(), experiments::view(&self.send), self.dialog()],
        )
    }

    fn destroy(&mut self, ctx: &Context<Self>) {
        let was_live = self.session.is_live();
        self.session.end(&self.store, "You left the room, so the last run stopped");
        if was_live && let Phase::Ended(summary) = &self.session.phase {
            ctx.props().handover.notes().interruption = Some(summary.clone());
        }
    }
}
