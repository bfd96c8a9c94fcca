use yew::prelude::*;

use crate::screens::review::{CoachHost, CoachReply, CoachRequest};
use crate::web::browser::WorkerThread;
use crate::web::widgets::nothing;

#[derive(PartialEq, Properties)]
pub(crate) struct CoachThreadProps {
    /// A change cancels whatever was being worked out.
    pub request: Option<CoachRequest>,
    pub on_reply: Callback<CoachReply>,
}

/// Puts a question to the coach in the worker, and draws nothing.
pub(crate) struct CoachThread {
    worker: WorkerThread<CoachRequest>,
    is_busy: bool,
}

impl CoachThread {
    fn ask(&mut self, ctx: &Context<Self>) {
        if self.is_busy {
            self.worker.stop();
        }
        self.is_busy = ctx.props().request.is_some();
        if let Some(request) = &ctx.props().request {
            self.worker.send(request);
        }
    }
}

impl Component for CoachThread {
    type Message = Option<CoachReply>;
    type Properties = CoachThreadProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut thread =
            Self { worker: WorkerThread::new(ctx.link().callback(|reply| reply)), is_busy: false };
        thread.ask(ctx);
        thread
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &CoachThreadProps) -> bool {
        if ctx.props().request != old.request {
            self.ask(ctx);
        }
        false
    }

    fn update(&mut self, ctx: &Context<Self>, reply: Option<CoachReply>) -> bool {
        let CoachThreadProps { request, on_reply } = ctx.props();
        if let Some(reply) = reply {
            self.is_busy = !reply.is_last();
            on_reply.emit(reply);
        } else if let Some(request) = request {
            // Some hosts forbid workers, and the coach must then think here.
            self.worker.stop();
            CoachHost::default().answer(request, &mut |reply| on_reply.emit(reply));
        }
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        nothing()
    }
}
