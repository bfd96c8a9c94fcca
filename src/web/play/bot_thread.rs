//! Where the bot thinks: here if that is quick, and otherwise in the worker.

use yew::Callback;

use crate::app::{Reply, Request};
use crate::opponents::{Answer, Minds};
use crate::screens::play::Asking;
use crate::web::browser::Thread;

enum Worker {
    Unstarted,
    Running(Thread),
    /// The bot must think here after all, however long it takes.
    Failed,
}

pub struct Thinker {
    here: Minds,
    worker: Worker,
    on_reply: Callback<Option<Reply>>,
}

impl Thinker {
    pub fn new(on_reply: Callback<Option<Reply>>) -> Self {
        Self { here: Minds::default(), worker: Worker::Unstarted, on_reply }
    }

    /// The answer, unless it will come later as a reply.
    pub fn ask(&mut self, Asking { seat, game, question, is_hard }: Asking) -> Option<Answer> {
        match &self.worker {
            Worker::Unstarted if is_hard => {
                let thread = Thread::spawn(&Request::Ask(seat, game, question), self.on_reply.clone());
                self.worker = thread.map_or(Worker::Failed, Worker::Running);
                None
            }
            Worker::Running(thread) if is_hard => {
                thread.send(&Request::Ask(seat, game, question));
                None
            }
            _ => Some(self.here.answer(seat, &game, &question)),
        }
    }

    pub fn give_up_on_the_worker(&mut self) {
        self.worker = Worker::Failed;
    }
}
