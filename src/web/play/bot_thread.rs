//! Where the bot thinks: here if that is quick, and otherwise in the worker.

use yew::Callback;

use crate::app::{WorkerReply, WorkerRequest};
use crate::opponents::{BotResponse, PlayerHost};
use crate::screens::play::PendingRequest;
use crate::web::browser::WorkerThread;

enum WorkerState {
    Unstarted,
    Running(WorkerThread),
    /// The bot must think here after all, however long it takes.
    Failed,
}

pub struct BotThread {
    here: PlayerHost,
    worker: WorkerState,
    on_reply: Callback<Option<WorkerReply>>,
}

impl BotThread {
    pub fn new(on_reply: Callback<Option<WorkerReply>>) -> Self {
        Self { here: PlayerHost::default(), worker: WorkerState::Unstarted, on_reply }
    }

    /// The answer, unless it will come later as a reply.
    pub fn ask(
        &mut self,
        PendingRequest { seat, game, question, is_hard }: PendingRequest,
    ) -> Option<BotResponse> {
        match &self.worker {
            WorkerState::Unstarted if is_hard => {
                let thread =
                    WorkerThread::spawn(&WorkerRequest::Ask(seat, game, question), self.on_reply.clone());
                self.worker = thread.map_or(WorkerState::Failed, WorkerState::Running);
                None
            }
            WorkerState::Running(thread) if is_hard => {
                thread.send(&WorkerRequest::Ask(seat, game, question));
                None
            }
            _ => Some(self.here.answer(seat, &game, &question)),
        }
    }

    pub fn give_up_on_the_worker(&mut self) {
        self.worker = WorkerState::Failed;
    }
}
