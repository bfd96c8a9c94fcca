//! One training run as the page sees it. The worker plays; this keeps everything reported so far,
//! so that stopping is only a matter of dropping the worker.

use crate::game::History;
use crate::roster::BotName;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::Callback;

use crate::bot::{Learning, Tallies};
use crate::game::Game;
use crate::jobs::{Reply, Request};
use crate::memory::{Change, Part};
use crate::numbers::counted;
use crate::training::{Advance, Halt, Plan, Point, Report, Start};
use crate::web::browser::{self, Thread};
use crate::web::store::Store;

#[derive(Clone, Copy, PartialEq)]
pub enum Speed {
    Moves,
    Games,
    Brisk,
    FlatOut,
}

impl Speed {
    /// What to ask for, and the milliseconds to wait before asking.
    fn pace(self, length: u32) -> (Advance, u32) {
        match self {
            Self::Moves => (Advance::Move, 600),
            Self::Games => (Advance::Games(1), 400),
            Self::Brisk => (Advance::Games(length.div_ceil(100)), 80),
            Self::FlatOut => (Advance::Games(u32::MAX), 0),
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Phase {
    /// Nothing is being taught: the student is only being measured.
    Ready,
    Running,
    Paused,
    Ended(String),
}

pub struct Session {
    pub plan: Plan,
    pub phase: Phase,
    /// What the student knows by now.
    pub learning: Learning,
    pub report: Option<Report>,
    pub curve: Vec<Point>,
    change: Change,
    thread: Option<Thread>,
    unanswered: u32,
    timer: Option<Timeout>,
}

impl Session {
    /// `blank` has the student forget everything first.
    pub fn new(
        store: &Store,
        plan: Plan,
        phase: Phase,
        blank: bool,
        on_reply: Callback<Option<Reply>>,
    ) -> Self {
        let known = |bot| store.knowledge(bot, plan.rules).learning;
        let learning = if blank { Learning::default() } else { known(plan.student) };
        let start = Start {
            plan,
            seed: plan.seed.unwrap_or_else(browser::random_seed),
            student: learning.clone(),
            teacher: plan.teacher.map(known).unwrap_or_default(),
            room: if phase == Phase::Ready { u32::MAX } else { store.vault().room() as u32 },
        };
        let epoch = store.vault().epoch(Part { bot: plan.student, rules: plan.rules });
        Self {
            plan,
            phase,
            learning,
            report: None,
            curve: Vec::new(),
            change: Change { epoch, forget: blank, ..Change::default() },
            thread: Thread::spawn(&Request::Begin(start), on_reply),
            unanswered: 1,
            timer: None,
        }
    }

    pub fn part(&self) -> Part {
        Part { bot: self.plan.student, rules: self.plan.rules }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Paused)
    }

    pub fn done(&self) -> u32 {
        self.change.trained
    }

    /// Whether the student was reset or replaced since this began.
    pub fn is_void(&self, store: &Store) -> bool {
        store.vault().epoch(self.part()) > self.change.epoch
    }

    /// What the student knew during the game on the board, before it learned from the result.
    pub fn chose_by<G: Game>(&self, history: &History<G>) -> Learning {
        let mut known = self.learning.clone();
        if self.plan.student == BotName::Learner {
            for side in self.plan.learning_sides() {
                known.absorb(&Learning {
                    tallies: Rc::new(Tallies::default().since(&history.lesson(side))),
                    networks: None,
                });
            }
        }
        known
    }

    pub fn advance(&mut self, advance: Advance) {
        if let Some(thread) = &self.thread {
            thread.send(&Request::Advance(advance));
            self.unanswered += 1;
        }
    }

    /// Arranges the next step of a running session, and cancels it for any other.
    pub fn schedule(&mut self, speed: Speed, on_due: Callback<Advance>) {
        let (advance, delay) = speed.pace(self.plan.length);
        self.timer = None;
        if self.phase == Phase::Running && self.unanswered == 0 {
            // No timer when flat out: browsers slow timers to a crawl in a background tab.
            match delay {
                0 => self.advance(advance),
                _ => self.timer = Some(Timeout::new(delay, move || on_due.emit(advance))),
            }
        }
    }

    pub fn receive(&mut self, store: &Store, report: Report) {
        self.unanswered -= 1;
        self.curve.extend(report.point);
        if self.phase == Phase::Ready {
            self.thread = None;
        } else {
            self.learning.absorb(&report.gained);
            self.change.learning.absorb(&report.gained);
            self.change.trained = report.done;
        }
        match self.report.insert(report).halt {
            Some(Halt::Finished) => self.end(store, "Finished"),
            Some(Halt::OutOfRoom) => self.end(store, "Storage has no room for more, so it stopped"),
            None => {}
        }
    }

    /// Stops at once, and keeps what has been learned.
    pub fn end(&mut self, store: &Store, how: &str) {
        (self.thread, self.timer) = (None, None);
        if !self.is_live() {
            return;
        }
        let fate =
            if self.is_void(store) || self.done() > 0 && !store.add_run(self.part(), self.change.clone()) {
                "The student was reset or replaced meanwhile, so this run was dropped."
            } else if self.done() == 0 {
                "Nothing has changed."
            } else if store.is_saved() {
                "What it learned is saved."
            } else {
                "What it learned will last only until you close the page."
            };
        self.phase = Phase::Ended(format!("{how} after {}. {fate}", counted(self.done(), self.plan.unit())));
    }
}
